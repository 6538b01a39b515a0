import MessageFormat from '@messageformat/core';
import { speak } from '../../client/languages/translate.js';
import { PARTS, readCatalogue } from '../../scripts/catalogues.js';

export const catalogueOf = (language) =>
  Object.assign({}, ...PARTS.map((part) => readCatalogue(language, part)));

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** For the client's words outside a browser, where no build has compiled them. */
export function speakIn(language) {
  const format = new MessageFormat(language);
  speak(
    language,
    mapValues(catalogueOf(language), (group) => mapValues(group, (message) => format.compile(message))),
  );
}
