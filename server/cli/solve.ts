import { InvalidArgumentError } from 'commander';
import { drawArt } from '../../shared/maze/export.js';
import { type Point, pointOf } from '../../shared/maze/grid.js';
import { readGrid } from '../../shared/maze/read/index.js';
import { legendInEnglish, notesInEnglish } from '../../shared/maze/read/report.js';
import { type Algorithm, solveLayout } from '../../shared/routes/solve.js';
import { splitFile } from './maze-file.js';

/** Each has a flag of its own name. */
export const LEGEND_FLAGS = ['wall', 'open', 'start', 'exit'] as const;

export interface SolveOptions extends Partial<Record<(typeof LEGEND_FLAGS)[number], string[]>> {
  readonly algorithm: Algorithm;
  readonly from?: Point;
  readonly to?: Point;
  readonly json?: boolean;
}

export function parsePoint(value: string): Point {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(value);
  if (!match) throw new InvalidArgumentError('Give a row and a column, counted from 0, such as 3,5.');
  return [Number(match[1]), Number(match[2])];
}

/** Returns the exit status: 0 solved, 1 no way through. */
export async function solve(
  file: string,
  { algorithm, from, to, json, ...given }: SolveOptions,
): Promise<number> {
  const reading = readGrid(await splitFile(file, given), { legend: given, from, to });
  const { maze, start, legend } = reading;
  const notes = notesInEnglish(reading);
  for (const line of json ? notes : [legendInEnglish(reading), ...notes]) console.error(line);

  const way = solveLayout(reading, algorithm);
  if (json) {
    const points = way?.path.map((tile) => pointOf(maze, tile)) ?? null;
    console.log(
      JSON.stringify({
        rows: maze.rows,
        cols: maze.cols,
        start: pointOf(maze, start),
        steps: way?.steps ?? null,
        path: points,
        legend,
        notes,
      }),
    );
  } else {
    console.log(drawArt(reading, way?.path));
    console.log(
      way ? `${way.algorithm.toUpperCase()} found a way in ${way.steps} steps.` : 'There is no way through.',
    );
  }
  return way ? 0 : 1;
}
