import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { InvalidArgumentError } from 'commander';
import { drawArt } from '../../shared/maze/art.js';
import { bfsPath } from '../../shared/maze/bfs.js';
import { dfsPath } from '../../shared/maze/dfs.js';
import { inEnglish } from '../../shared/maze/english-faults.js';
import { FEATURES_IGNORED } from '../../shared/maze/features.js';
import { type Point, pointOf } from '../../shared/maze/grid.js';
import { MazeError, openTileAt } from '../../shared/maze/maze.js';
import { MAX_TEXT_LENGTH, readMaze, tooLarge } from '../../shared/maze/read/index.js';

export interface SolveOptions {
  readonly algorithm: 'bfs' | 'dfs';
  readonly from?: Point;
  readonly to?: Point;
  readonly json?: boolean;
}

export function parsePoint(value: string): Point {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(value);
  if (!match) throw new InvalidArgumentError('Give a row and a column, counted from 0, such as 3,5.');
  return [Number(match[1]), Number(match[2])];
}

async function* upToLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > MAX_TEXT_LENGTH) throw tooLarge();
    yield chunk;
  }
}

async function readInput(file: string): Promise<string> {
  try {
    return await text(upToLimit(file === '-' ? process.stdin : createReadStream(file)));
  } catch (error) {
    if (error instanceof MazeError || !(error instanceof Error)) throw error;
    throw new MazeError('cannot-read', { file, cause: error.message });
  }
}

/** Returns the exit status: 0 solved, 1 no way through. */
export async function solve(file: string, { algorithm, from, to, json }: SolveOptions): Promise<number> {
  const reading = readMaze(await readInput(file));
  const { maze, assumed } = reading;
  const start = from ? openTileAt(maze, from, 'start') : reading.start;
  const exits = to ? [openTileAt(maze, to, 'goal')] : reading.exits;
  if (!from && assumed.start) console.error(inEnglish(assumed.start));
  if (!to && assumed.exit) console.error(inEnglish(assumed.exit));
  if (reading.features.size > 0) console.error(FEATURES_IGNORED);

  const path = (algorithm === 'bfs' ? bfsPath : dfsPath)(maze, start, exits);
  const steps = path && path.length - 1;
  if (json) {
    const points = path?.map((tile) => pointOf(maze, tile)) ?? null;
    console.log(
      JSON.stringify({ rows: maze.rows, cols: maze.cols, start: pointOf(maze, start), steps, path: points }),
    );
  } else {
    console.log(drawArt({ ...reading, start, exits }, path ?? []));
    console.log(
      path ? `${algorithm.toUpperCase()} found a way in ${steps} steps.` : 'There is no way through.',
    );
  }
  return path ? 0 : 1;
}
