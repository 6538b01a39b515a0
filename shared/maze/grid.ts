import { range } from '../base/lists.js';

export const OPEN = 0;
export const WALL = 1;
/** Only a fogged racer's map holds unknown tiles. */
export const UNKNOWN = 2;

/** `[row, col]`, counted from 0. */
export type Point = readonly [row: number, col: number];

/** A tile's place in reading order: `row * cols + col`. */
export type Tile = number;
export const NO_TILE: Tile = -1;
/** The distance of a tile that a search did not reach. */
export const UNREACHED = -1;

export const MAX_RACE_SIDE = 129;

/** A rectangle of tiles. Everything outside it counts as wall. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly tiles: Uint8Array;
}

export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;
export type Direction = typeof RIGHT | typeof DOWN | typeof LEFT | typeof UP;
export const DIRECTIONS: readonly [Direction, ...Direction[]] = [RIGHT, DOWN, LEFT, UP];
export const DIRECTION_NAMES = ['right', 'down', 'left', 'up'] as const;
export const COL_STEP = [1, 0, -1, 0] as const;
export const ROW_STEP = [0, 1, 0, -1] as const;
const OPPOSITES = [LEFT, UP, RIGHT, DOWN] as const;

export function opposite(direction: Direction): Direction {
  return OPPOSITES[direction];
}

export function nearestDirection(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? RIGHT : LEFT;
  return down > 0 ? DOWN : UP;
}

export function rowOf(grid: Grid, tile: Tile): number {
  return (tile / grid.cols) | 0;
}

export function colOf(grid: Grid, tile: Tile): number {
  return tile % grid.cols;
}

export function pointOf(grid: Grid, tile: Tile): Point {
  const row = rowOf(grid, tile);
  return [row, tile - row * grid.cols];
}

/** As `row,col`, for messages and maze files. */
export function pointText(grid: Grid, tile: Tile): string {
  return pointOf(grid, tile).join();
}

/** `NO_TILE` outside the grid. */
export function tileAt(grid: Grid, row: number, col: number): Tile {
  return row >= 0 && col >= 0 && row < grid.rows && col < grid.cols ? row * grid.cols + col : NO_TILE;
}

export function neighbour(grid: Grid, tile: Tile, direction: Direction): Tile {
  return tileAt(grid, rowOf(grid, tile) + ROW_STEP[direction], colOf(grid, tile) + COL_STEP[direction]);
}

export function isOpen(grid: Grid, tile: Tile): boolean {
  return tile !== NO_TILE && grid.tiles[tile] === OPEN;
}

export function canGo(grid: Grid, tile: Tile, direction: Direction): boolean {
  return isOpen(grid, neighbour(grid, tile, direction));
}

export function waysOut(grid: Grid, tile: Tile): Direction[] {
  return DIRECTIONS.filter((direction) => canGo(grid, tile, direction));
}

export function directionTo(grid: Grid, from: Tile, to: Tile): Direction | null {
  return DIRECTIONS.find((direction) => neighbour(grid, from, direction) === to) ?? null;
}

export function tileRows({ rows, cols, tiles }: Grid): Uint8Array[] {
  return range(rows).map((row) => tiles.subarray(row * cols, (row + 1) * cols));
}

export function tilesWith(values: Uint8Array, wanted: number): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = 0; tile < values.length; tile++) if (values[tile] === wanted) tiles.push(tile);
  return tiles;
}

export const openTiles = (grid: Grid): Tile[] => tilesWith(grid.tiles, OPEN);

/** As the crow flies, in tiles. */
export function straightDistance(grid: Grid, a: Tile, b: Tile): number {
  const rows = rowOf(grid, a) - rowOf(grid, b);
  const cols = colOf(grid, a) - colOf(grid, b);
  return Math.sqrt(rows * rows + cols * cols);
}
