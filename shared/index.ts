import { bfsPath } from './maze/bfs.js';
import { dfsPath } from './maze/dfs.js';
import { type Point, pointOf } from './maze/grid.js';
import { type Maze, mazeFromRows, openTileAt } from './maze/maze.js';
import { readMaze } from './maze/read/index.js';
import type { GivenLegend, Legend } from './maze/read/legend.js';
import { notesInEnglish } from './maze/read/report.js';

export type { Maze, Point };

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
  const { maze, start, exits } = reading;
  return {
    maze,
    start: pointOf(maze, start),
    exits: exits.map((exit) => pointOf(maze, exit)),
    legend: reading.legend,
    notes: notesInEnglish(reading),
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
