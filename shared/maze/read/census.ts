import { range } from '../../lists.js';
import type { Grid } from '../grid.js';
import type { SymbolGrid } from './symbols.js';

/** How one symbol is spread over a grid. */
export interface Spread {
  readonly symbol: string;
  readonly count: number;
  readonly onBorder: number;
  readonly firstTile: number;
}

/** The commonest symbol comes first. */
export function takeCensus({ rows, cols, symbols, cells }: SymbolGrid): Spread[] {
  const [counts, onBorder] = [new Uint32Array(symbols.length), new Uint32Array(symbols.length)];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = cells[row * cols + col]!;
      counts[cell]!++;
      if (row === 0 || col === 0 || row === rows - 1 || col === cols - 1) onBorder[cell]!++;
    }
  }
  return symbols
    .map((symbol, at) => ({
      symbol,
      count: counts[at]!,
      onBorder: onBorder[at]!,
      firstTile: cells.indexOf(at),
    }))
    .toSorted((a, b) => b.count - a.count);
}

/** The sizes of the connected pieces that tiles of one value make inside the border. */
export function piecesInside({ rows, cols, tiles }: Grid, value: number): number[] {
  const left = new Uint8Array(tiles.length);
  for (let row = 1; row < rows - 1; row++) {
    for (let tile = row * cols + 1; tile < (row + 1) * cols - 1; tile++)
      left[tile] = Number(tiles[tile] === value);
  }
  const sizes: number[] = [];
  const queue = new Int32Array(tiles.length);
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    let size = 0;
    const reach = (tile: number): void => {
      if (left[tile] === 0) return;
      left[tile] = 0;
      queue[size++] = tile;
    };
    reach(first);
    for (let at = 0; at < size; at++) for (const step of [1, -1, cols, -cols]) reach(queue[at]! + step);
    sizes.push(size);
  }
  return sizes;
}

/** The values round the outside, in order. */
export function outlineOf({ rows, cols, tiles }: Grid): number[] {
  const [across, down] = [range(cols - 1), range(rows - 1)];
  const sides = [
    across,
    down.map((row) => row * cols + cols - 1),
    across.map((col) => rows * cols - 1 - col),
    down.map((row) => (rows - 1 - row) * cols),
  ];
  return sides.flat().map((tile) => tiles[tile]!);
}
