import { randomUUID } from 'node:crypto';
import { InvalidArgumentError } from 'commander';
import { drawArt } from '../../shared/maze/art.js';
import { generateMaze, type Style } from '../../shared/maze/generate.js';
import { tileAt } from '../../shared/maze/grid.js';
import { seedRandom } from '../../shared/random.js';

export interface GenerateOptions {
  readonly seed?: string;
  readonly size: number;
  readonly algorithm: Style;
}

export function parseSize(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Give a whole number.');
  return Number(value);
}

export function generate({ seed = randomUUID(), size, algorithm }: GenerateOptions): void {
  const side = size % 2 === 0 ? size + 1 : size;
  const maze = generateMaze(algorithm, side, seedRandom(seed));
  if (side !== size) console.error(`A walled maze has an odd side, so this one is ${side} by ${side}.`);
  const [start, exit] = [tileAt(maze, 1, 1), tileAt(maze, side - 2, side - 2)];
  console.log(drawArt({ maze, start, exits: [exit], keys: [], lairs: [] }));
}
