import { between, chance, pick, type Random, seedRandom, shuffled } from '../random.js';
import {
  COL_STEP,
  colOf,
  DIRECTIONS,
  type Grid,
  NO_TILE,
  OPEN,
  ROW_STEP,
  rowOf,
  type Tile,
  tileAt,
  WALL,
  waysOut,
} from './grid.js';
import { checkMaze, checkSize, type Layout, type Maze, MazeError } from './maze.js';

export const STYLES = ['backtracker', 'prim', 'wilson'] as const;
export type Style = (typeof STYLES)[number];

// Generators work on cells: the tiles whose row and column are both odd. The tiles between them are doors.

function allCells(grid: Grid): Tile[] {
  const cells: Tile[] = [];
  for (let row = 1; row < grid.rows; row += 2) {
    for (let col = 1; col < grid.cols; col += 2) cells.push(tileAt(grid, row, col));
  }
  return cells;
}

function cellsBeside(grid: Grid, cell: Tile): Tile[] {
  const [row, col] = [rowOf(grid, cell), colOf(grid, cell)];
  return DIRECTIONS.map((way) => tileAt(grid, row + 2 * ROW_STEP[way], col + 2 * COL_STEP[way])).filter(
    (tile) => tile !== NO_TILE,
  );
}

function join({ tiles }: Grid, a: Tile, b: Tile): void {
  tiles[a] = tiles[(a + b) / 2] = tiles[b] = OPEN;
}

/** Long winding corridors with few junctions. */
function carveBacktracker(grid: Grid, first: Tile, random: Random): void {
  const stack = [first];
  while (stack.length > 0) {
    const cell = stack.at(-1)!;
    const fresh = cellsBeside(grid, cell).filter((next) => grid.tiles[next] === WALL);
    if (fresh.length === 0) {
      stack.pop();
      continue;
    }
    const next = pick(random, fresh);
    join(grid, cell, next);
    stack.push(next);
  }
}

/** Branches that radiate from one spot, with many short dead ends. */
function carvePrim(grid: Grid, first: Tile, random: Random): void {
  const doors = cellsBeside(grid, first).map((next): [Tile, Tile] => [first, next]);
  while (doors.length > 0) {
    const chosen = between(random, 0, doors.length - 1);
    const [from, cell] = doors[chosen]!;
    doors[chosen] = doors.at(-1)!;
    doors.pop();
    if (grid.tiles[cell] === OPEN) continue;
    join(grid, from, cell);
    for (const next of cellsBeside(grid, cell)) if (grid.tiles[next] === WALL) doors.push([cell, next]);
  }
}

/** Every possible maze is equally likely, so there is no grain to learn. */
function carveWilson(grid: Grid, _first: Tile, random: Random): void {
  // Remembering only the last way out of each cell erases the walk's loops.
  const leftFor = new Int32Array(grid.tiles.length);
  for (const origin of allCells(grid)) {
    for (let cell = origin; grid.tiles[cell] === WALL; cell = leftFor[cell]!) {
      leftFor[cell] = pick(random, cellsBeside(grid, cell));
    }
    for (let cell = origin; grid.tiles[cell] === WALL; cell = leftFor[cell]!) {
      grid.tiles[cell] = grid.tiles[(cell + leftFor[cell]!) / 2] = OPEN;
    }
  }
}

const CARVERS: Record<Style, typeof carvePrim> = {
  backtracker: carveBacktracker,
  prim: carvePrim,
  wilson: carveWilson,
};

/** Styles with few dead ends open more of them, so that each ends up with about as many loops. */
const DEAD_ENDS_OPENED_PERCENT: Record<Style, number> = { backtracker: 80, prim: 35, wilson: 40 };

function addLoops(grid: Grid, percent: number, random: Random): void {
  let loops = 0;
  for (const cell of shuffled(random, allCells(grid))) {
    if (waysOut(grid, cell).length !== 1 || (loops > 0 && !chance(random, percent))) continue;
    const shut = cellsBeside(grid, cell).filter((next) => grid.tiles[(cell + next) / 2] === WALL);
    join(grid, cell, pick(random, shut));
    loops++;
  }
}

/** A square, walled maze with loops, in which every open tile can be reached. */
export function generateMaze(style: Style, side: number, random: Random): Maze {
  if (side < 5 || side % 2 !== 1)
    throw new MazeError(`The size must be an odd number from 5 up, not ${side}.`);
  checkSize(side, side);
  const grid = { rows: side, cols: side, tiles: new Uint8Array(side * side).fill(WALL) };
  const first = pick(random, allCells(grid));
  grid.tiles[first] = OPEN;
  CARVERS[style](grid, first, random);
  addLoops(grid, DEAD_ENDS_OPENED_PERCENT[style], random);
  return checkMaze(grid);
}

/** A generated maze to run from corner to corner. */
export function generatedLayout(style: Style, side: number, seed: string): Layout {
  const maze = generateMaze(style, side, seedRandom(seed));
  return { maze, start: tileAt(maze, 1, 1), exits: [tileAt(maze, side - 2, side - 2)], keys: [], lairs: [] };
}
