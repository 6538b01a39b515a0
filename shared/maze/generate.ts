import { chance, pick, type Random, seedRandom, shuffled } from '../base/random.js';
import { type CarverName, CARVERS } from './carvers.js';
import { allCells, cellsBeside, join, offsetOf, OUTSIDE } from './cells.js';
import { NO_FEATURES } from './features.js';
import { colOf, type Grid, OPEN, rowOf, type Tile, tileAt, WALL, waysOut } from './grid.js';
import { checkMaze, checkSize, type Layout, type Maze, MazeError } from './maze.js';
import { type OutlineName, OUTLINES } from './outlines.js';
import type { Style } from './styles.js';

/** Styles with few dead ends open more of them, so that each ends up with about as many loops. */
const DEAD_ENDS_OPENED_PERCENT: Record<Style, number> = { backtracker: 80, prim: 35, wilson: 40 };

/** How a maze is made. */
export interface Design {
  readonly carver: CarverName;
  readonly deadEndsOpenedPercent: number;
  /** Left out, the maze fills its square. */
  readonly outline?: OutlineName;
  /** How many open courts it has. */
  readonly courts?: number;
}

function addLoops(grid: Grid, percent: number, random: Random): void {
  let loops = 0;
  for (const cell of shuffled(random, allCells(grid))) {
    if (waysOut(grid, cell).length !== 1 || (loops > 0 && !chance(random, percent))) continue;
    const shut = cellsBeside(grid, cell).filter((next) => grid.tiles[(cell + next) / 2] === WALL);
    if (shut.length === 0) continue;
    join(grid, cell, pick(random, shut));
    loops++;
  }
}

/** Clears a block of two or three cells a side, if one can be found that lies wholly inside the outline. */
function addCourt(grid: Grid, random: Random): void {
  const [height, width] = [pick(random, [3, 3, 5]), pick(random, [3, 3, 5])];
  const tilesFrom = (corner: Tile): Tile[] =>
    Array.from({ length: height * width }, (_, at) =>
      tileAt(grid, rowOf(grid, corner) + Math.floor(at / width), colOf(grid, corner) + (at % width)),
    );
  const fits = (corner: Tile): boolean =>
    tilesFrom(corner).every((tile) => (grid.tiles[tile] ?? OUTSIDE) !== OUTSIDE);
  const corner = shuffled(random, allCells(grid)).find(fits);
  for (const tile of corner === undefined ? [] : tilesFrom(corner)) grid.tiles[tile] = OPEN;
}

/** A walled maze with loops, in which every open tile can be reached. */
export function carveMaze(design: Design, side: number, random: Random): Maze {
  const { carver, deadEndsOpenedPercent, outline, courts = 0 } = design;
  if (side < 5 || side % 2 !== 1) throw new MazeError('even-size', { side });
  checkSize(side, side);
  const grid = { rows: side, cols: side, tiles: new Uint8Array(side * side).fill(WALL) };
  const outside = outline ? allCells(grid).filter((cell) => !OUTLINES[outline](...offsetOf(grid, cell))) : [];
  for (const cell of outside) grid.tiles[cell] = OUTSIDE;
  const first = pick(random, allCells(grid));
  grid.tiles[first] = OPEN;
  CARVERS[carver](grid, first, random);
  for (let court = 0; court < courts; court++) addCourt(grid, random);
  addLoops(grid, deadEndsOpenedPercent, random);
  for (const cell of outside) grid.tiles[cell] = WALL;
  return checkMaze(grid);
}

export function generateMaze(style: Style, side: number, random: Random): Maze {
  return carveMaze({ carver: style, deadEndsOpenedPercent: DEAD_ENDS_OPENED_PERCENT[style] }, side, random);
}

/** A generated maze to run from corner to corner. */
export function generatedLayout(style: Style, side: number, seed: string): Layout {
  const maze = generateMaze(style, side, seedRandom(seed));
  const ends = { start: tileAt(maze, 1, 1), exits: [tileAt(maze, side - 2, side - 2)] };
  return { maze, ...ends, keys: [], lairs: [], features: NO_FEATURES };
}
