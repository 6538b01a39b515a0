import escapeHtml from 'escape-html';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import { FAULTS } from '../shared/maze/english-faults.js';

const FOLDER = 'client/languages';
const MODULE = 'virtual:catalogues';

/** The menu's words are fetched first. The rest come with the first screen that needs them. */
export const PARTS = ['menu', 'game'] as const;
const FILES: Readonly<Record<string, readonly string[]>> = {
  menu: ['menu', 'helps'],
  game: ['game', 'group', 'tour', 'mazes', 'controls', 'screen', 'sofa'],
};
/** Each folder is named by its language's BCP 47 tag. */
export const LANGUAGES = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

function filesOf(language: string, part: string): string[] {
  return FILES[part]!.map((name) => resolve(FOLDER, language, `${name}.json`));
}

/** ICU messages, by group and name. */
export function readCatalogue(language: string, part: string): Record<string, Record<string, string>> {
  const groups = Object.assign(
    {},
    ...filesOf(language, part).map((file) => JSON.parse(readFileSync(file, 'utf8'))),
  );
  return language === 'en' && part === 'game' ? { ...groups, fault: FAULTS } : groups;
}

function indexModule(): string {
  const entries = LANGUAGES.map((language) => {
    const loaders = PARTS.map((part) => `${part}: () => import('${MODULE}/${language}-${part}')`);
    const name = JSON.stringify(readCatalogue(language, 'menu').options!.ownName);
    return `'${language}': { name: ${name}, ${loaders.join()} }`;
  });
  return `export default { ${entries.join()} };`;
}

/** For a page on which the game never starts, so it cannot choose a language. */
function inEveryLanguage(name: string): string {
  return LANGUAGES.map(
    (language) => `<p lang="${language}">${escapeHtml(readCatalogue(language, 'menu').common![name])}</p>`,
  ).join('');
}

/** Compiles each message to a function, so that a browser needs no parser. */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    transformIndexHtml: (html) =>
      html.replace(/<!-- common\.(\w+) -->/g, (_, name: string) => inEveryLanguage(name)),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const [, language, part] = /\/(.+)-(\w+)$/.exec(id) ?? [];
      if (!language || !part) return indexModule();
      for (const file of filesOf(language, part)) this.addWatchFile(file);
      return compileModule(new MessageFormat(language), readCatalogue(language, part));
    },
  };
}
