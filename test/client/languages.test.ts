import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@messageformat/parser';
import { describe, expect, test } from 'vitest';
import { chooseLanguage } from '../../client/languages/choose.js';
import { t } from '../../client/languages/translate.js';
import { faultText, ordinal } from '../../client/languages/words.js';
import { LANGUAGES, PARTS, readCatalogue } from '../../scripts/catalogues.js';
import { readMaze } from '../../shared/maze/read/index.js';
import { speakIn } from '../support/language.js';

/** A message's values, each with the cases that it selects among. Plural cases differ by language. */
function termsOf(tokens) {
  const terms = tokens.flatMap(({ type, arg, cases = [] }) => [
    ...(arg ? [arg] : []),
    ...cases.flatMap((each) => [
      ...(type === 'select' ? [`${arg}=${each.key}`] : []),
      ...termsOf(each.tokens),
    ]),
  ]);
  return [...new Set(terms)].map(String).toSorted();
}

const outlineOf = (language, part) =>
  Object.entries(readCatalogue(language, part))
    .flatMap(([group, messages]) =>
      Object.entries(messages).map(
        ([name, message]) => `${group}.${name}: ${message === '' ? 'blank' : termsOf(parse(message))}`,
      ),
    )
    .toSorted();

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  test.each(PARTS)('has every message of the %s, with the same values', (part) =>
    expect(outlineOf(language, part)).toEqual(outlineOf('en', part)),
  );
});

const sourcesIn = (folder, isWanted) =>
  readdirSync(folder, { recursive: true })
    .filter(isWanted)
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join('\n');

test('no screen has words of its own', () => {
  const screens = sourcesIn('client/ui', (file) => file.endsWith('.tsx'));
  const between = /(?<![=>-])>\s*[A-Z][a-z]+[^<>{}()=;]*<\//g;
  const attributes = /\b(aria-label|label|title|text|placeholder|legend)="(?!Mazerush")[^"]+"/g;
  expect([...screens.matchAll(between), ...screens.matchAll(attributes)].map(([found]) => found)).toEqual([]);
});

test("the menu's code asks only for the menu's part of the catalogue", () => {
  const menu = sourcesIn('dist/client/assets', (file) => /^index-.*\.js$/.test(file));
  const code = menu.replaceAll('`localStorage`,`', '');
  const groupsUsed = (part) =>
    Object.keys(readCatalogue('en', part)).filter((group) => code.includes(`\`${group}.`));
  expect(groupsUsed('menu')).toContain('lobby');
  // A maze's fault can only follow from the editor's code, which brings the rest.
  expect(groupsUsed('game')).toEqual(['fault']);
});

test.each([
  ['en', ['1 day', '2 days', '22nd', `The maze's row 2 is too short: 2 tiles instead of 3.`]],
  ['es', ['1 día', '2 días', '22.º', 'En el laberinto, la fila 2 es demasiado corta: mide 2 en vez de 3.']],
  ['zh-Hans', ['1 天', '2 天', '第22', '迷宫的第 2 行太短：有 2 格，应为 3 格。']],
])('%s has its own plurals, ordinals and faults', (language, expected) => {
  speakIn(language);
  const words = [t('daily.days', { count: 1 }), t('daily.days', { count: 2 }), ordinal(22)];
  try {
    readMaze('0,1,0\n0,0\n0,1,0');
  } catch (error) {
    words.push(faultText(error.fault));
  }
  expect(words).toEqual(expected);
});

test.each([
  [['', 'es-MX', 'en'], 'es'],
  [['', 'fr', 'ZH-cn'], 'zh-Hans'],
  [['en', 'es'], 'en'],
  [['', 'de'], 'en'],
])('%j is spoken to in %s', (wanted, language) => expect(chooseLanguage(wanted, LANGUAGES)).toBe(language));
