import { type Features, NO_FEATURES } from './maze/features.js';
import { type Point, pointOf } from './maze/grid.js';
import { type Maze as Walls, MazeError, mazeFromRows, openTileAt } from './maze/maze.js';
import { readMaze } from './maze/read/index.js';
import type { GivenLegend } from './maze/read/legend.js';
import { notesInEnglish } from './maze/read/report.js';
import type { Legend } from './maze/read/symbols.js';
import { type Algorithm, hasFixtures, solveLayout } from './routes/solve.js';

export type { Point };

export interface Maze extends Walls {
  /** Only if it has gates, doors or portals, which the solvers then obey. */
  readonly features?: Features;
}

export interface ParsedMaze {
  maze: Maze;
  start: Point;
  exits: Point[];
  /** The symbols that were read as wall, open, start, exit, key and lair. */
  legend: Required<Legend>;
  /** A sentence for each thing that was assumed, guessed or skipped. */
  notes: string[];
}

/** A parsed maze, or rows of 0 (open) and 1 (wall). */
export type MazeInput = Maze | readonly (readonly number[])[];

/**
 * Reads a maze from text. `legend` gives the meaning of any of its symbols, and the rest are worked out.
 * Throws an error that names the place and the cause if the text is broken or ambiguous.
 */
export function parseMaze(text: string, legend?: GivenLegend): ParsedMaze {
  const reading = readMaze(text, { legend: legend ?? {} });
  const { maze, start, exits, features } = reading;
  if (exits.length === 0) throw new MazeError('no-exit');
  return {
    maze: hasFixtures(features) ? { ...maze, features } : maze,
    start: pointOf(maze, start),
    exits: exits.map((exit) => pointOf(maze, exit)),
    legend: reading.legend,
    notes: notesInEnglish(reading),
  };
}

function solve(algorithm: Algorithm, input: MazeInput, from: Point, to: Point): Point[] | null {
  const maze: Maze = 'tiles' in input ? input : mazeFromRows(input);
  const [start, goal] = [openTileAt(maze, from, 'start'), openTileAt(maze, to, 'goal')];
  const layout = { maze, start, exits: [goal], lairs: [], features: maze.features ?? NO_FEATURES };
  return solveLayout(layout, algorithm)?.path.map((tile) => pointOf(maze, tile)) ?? null;
}

/** A shortest path, both ends included, or null. Tries right, down, left, up. */
export function solveBfs(maze: MazeInput, from: Point, to: Point): Point[] | null {
  return solve('bfs', maze, from, to);
}

/** A path, both ends included, or null. Tries up, down, left, right. Through gates, doors or portals, it is BFS's path. */
export function solveDfs(maze: MazeInput, from: Point, to: Point): Point[] | null {
  return solve('dfs', maze, from, to);
}
