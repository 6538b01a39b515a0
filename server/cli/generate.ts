import { randomUUID } from 'node:crypto';
import { InvalidArgumentError } from 'commander';
import { drawArt } from '../../shared/maze/export.js';
import { generatedLayout } from '../../shared/maze/generate.js';
import type { Style } from '../../shared/maze/styles.js';
import { MAX_SIDE } from '../../shared/maze/maze.js';

export interface GenerateOptions {
  readonly seed?: string;
  readonly size: number;
  readonly algorithm: Style;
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

export function generate({ seed = randomUUID(), size, algorithm }: GenerateOptions): void {
  const side = size % 2 === 0 ? size + 1 : size;
  if (side !== size) console.error(`A walled maze has an odd side, so this one is ${side} by ${side}.`);
  console.log(drawArt(generatedLayout(algorithm, side, seed)));
}
