import { randomUUID } from 'node:crypto';
import { InvalidArgumentError } from 'commander';
import { CODE_LANGUAGES, type CodeLanguage, mazeAsCode, SYNTAX } from '../../shared/maze/code.js';
import { drawArt } from '../../shared/maze/export.js';
import { generatedLayout } from '../../shared/maze/generate.js';
import type { Style } from '../../shared/maze/styles.js';
import { MAX_SIDE } from '../../shared/maze/maze.js';

type Format = 'art' | CodeLanguage;

export interface GenerateOptions {
  readonly seed?: string;
  readonly size: number;
  readonly algorithm: Style;
  readonly format: Format;
}

const MIN_SIZE = 4;
/** One less, since an even size is rounded up. */
const MAX_SIZE = MAX_SIDE - 1;

export function parseSize(value: string): number {
  const size = /^\d+$/.test(value) ? Number(value) : 0;
  if (size < MIN_SIZE || size > MAX_SIZE)
    throw new InvalidArgumentError(`Give a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`);
  return size;
}

export const FORMATS = ['art', ...CODE_LANGUAGES].join(', ');

/** A language goes by its name or its files' extension too. */
export function parseFormat(value: string): Format {
  const typed = value
    .trim()
    .toLowerCase()
    .replace(/^\.|(?<=python) ?3$|(?<=^c)[ -](?=sharp)/g, '');
  if (typed === 'art') return typed;
  const language = CODE_LANGUAGES.find((each) =>
    [each, SYNTAX[each].name.toLowerCase(), SYNTAX[each].extension].includes(typed),
  );
  if (!language) throw new InvalidArgumentError(`Give one of ${FORMATS}.`);
  return language;
}

export function generate({ seed = randomUUID(), size, algorithm, format }: GenerateOptions): void {
  const side = size % 2 === 0 ? size + 1 : size;
  if (side !== size) console.error(`A walled maze has an odd side, so this one is ${side} by ${side}.`);
  const layout = generatedLayout(algorithm, side, seed);
  console.log(format === 'art' ? drawArt(layout) : mazeAsCode(layout, format).trimEnd());
}
