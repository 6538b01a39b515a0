import { bfsPath } from './maze/bfs.js';
import { dfsPath } from './maze/dfs.js';
import { inEnglish } from './maze/english-faults.js';
import { FEATURES_IGNORED } from './maze/features.js';
import { type Point, pointOf } from './maze/grid.js';
import { type Maze, mazeFromRows, openTileAt } from './maze/maze.js';
import { readMaze } from './maze/read/index.js';

export type { Maze, Point };

export interface ParsedMaze {
  maze: Maze;
  start: Point;
  exits: Point[];
  /** A sentence for each end that was assumed because the text did not mark it, and one if it lists features. */
  notes: string[];
}

/** A parsed maze, or rows of 0 (open) and 1 (wall). */
export type MazeInput = Maze | readonly (readonly number[])[];

/** Reads a maze from text. Throws an error that names the row and the cause if it is broken or ambiguous. */
export function parseMaze(text: string): ParsedMaze {
  const { maze, start, exits, features, assumed } = readMaze(text);
  return {
    maze,
    start: pointOf(maze, start),
    exits: exits.map((exit) => pointOf(maze, exit)),
    notes: [...Object.values(assumed).map(inEnglish), ...(features.size > 0 ? [FEATURES_IGNORED] : [])],
  };
}

function solve(search: typeof bfsPath, input: MazeInput, from: Point, to: Point): Point[] | null {
  const maze = 'tiles' in input ? input : mazeFromRows(input);
  const path = search(maze, openTileAt(maze, from, 'start'), [openTileAt(maze, to, 'goal')]);
  return path?.map((tile) => pointOf(maze, tile)) ?? null;
}

/** A shortest path, both ends included, or null. Tries right, down, left, up. */
export function solveBfs(maze: MazeInput, from: Point, to: Point): Point[] | null {
  return solve(bfsPath, maze, from, to);
}

/** A path, both ends included, or null. Tries up, down, left, right. */
export function solveDfs(maze: MazeInput, from: Point, to: Point): Point[] | null {
  return solve(dfsPath, maze, from, to);
}
