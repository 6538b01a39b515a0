import { colOf, type Grid, NO_TILE, OPEN, rowOf, type Tile, tileAt } from './grid.js';

// Generators work on cells: the tiles whose row and column are both odd. The tiles between them are passages.

/** While a maze is carved, this marks the cells beyond its outline. */
export const OUTSIDE = 3;

export function allCells(grid: Grid): Tile[] {
  const cells: Tile[] = [];
  for (let row = 1; row < grid.rows; row += 2) {
    for (let col = 1; col < grid.cols; col += 2) cells.push(tileAt(grid, row, col));
  }
  return cells.filter((cell) => grid.tiles[cell] !== OUTSIDE);
}

export function cellsBeside(grid: Grid, cell: Tile): Tile[] {
  const [row, col] = [rowOf(grid, cell), colOf(grid, cell)];
  const at = (down: number, across: number): Tile => tileAt(grid, row + down, col + across);
  const beside = [at(0, 2), at(2, 0), at(0, -2), at(-2, 0)];
  return beside.filter((tile) => tile !== NO_TILE && grid.tiles[tile] !== OUTSIDE);
}

export function join({ tiles }: Grid, a: Tile, b: Tile): void {
  tiles[a] = tiles[(a + b) / 2] = tiles[b] = OPEN;
}

/** A cell's place from the middle of the grid, where the outermost cells are at -1 and 1. */
export function offsetOf(grid: Grid, cell: Tile): [x: number, y: number] {
  const scale = (place: number, side: number): number => (2 * place - side + 1) / (side - 3);
  return [scale(colOf(grid, cell), grid.cols), scale(rowOf(grid, cell), grid.rows)];
}
