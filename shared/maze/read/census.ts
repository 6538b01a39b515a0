import { range, sum } from '../../base/lists.js';
import { type Grid, OPEN, WALL } from '../grid.js';
import { forEachPiece } from './pieces.js';
import type { SymbolGrid } from './symbols.js';

/** How one symbol is spread over a grid. */
export interface Spread {
  readonly symbol: string;
  readonly count: number;
  readonly onBorder: number;
  readonly firstTile: number;
}

/** The share of the border that a symbol needs in order to enclose the maze. */
const ENCLOSING = 0.8;

/** The symbol that forms the border, of those that are given. */
export function encloserOf(spreads: readonly Spread[]): Spread | undefined {
  const border = sum(spreads.map(({ onBorder }) => onBorder));
  return spreads.find(({ onBorder }) => onBorder > 0 && onBorder >= ENCLOSING * border);
}

/** The commonest symbol comes first. */
export function takeCensus({ rows, cols, symbols, cells }: SymbolGrid): Spread[] {
  const spreads = symbols.map((symbol, at) => ({
    symbol,
    count: 0,
    onBorder: 0,
    firstTile: cells.indexOf(at),
  }));
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const spread = spreads[cells[row * cols + col]!]!;
      spread.count++;
      if (row === 0 || col === 0 || row === rows - 1 || col === cols - 1) spread.onBorder++;
    }
  }
  return spreads.toSorted((a, b) => b.count - a.count);
}

/** The sizes of the connected pieces of floor, leaving out `inset` tiles all round. The largest comes first. */
export function floorPieces({ rows, cols, tiles }: Grid, inset: number): number[] {
  const floor = new Uint8Array(tiles.length);
  for (let row = inset; row < rows - inset; row++) {
    for (let col = inset; col < cols - inset; col++)
      floor[row * cols + col] = Number(tiles[row * cols + col] === OPEN);
  }
  const sizes: number[] = [];
  forEachPiece(floor, cols, ({ length }) => sizes.push(length));
  return sizes.toSorted((a, b) => b - a);
}

/** The share of the floor that is in its largest piece. */
export const wholeness = (pieces: readonly number[]): number => (pieces[0] ?? 1) / (sum(pieces) || 1);

/** The values round the outside, in order. */
export function borderOf({ rows, cols, tiles }: Grid): number[] {
  const [across, down] = [range(cols - 1), range(rows - 1)];
  const sides = [
    across,
    down.map((row) => row * cols + cols - 1),
    across.map((col) => rows * cols - 1 - col),
    down.map((row) => (rows - 1 - row) * cols),
  ];
  return sides.flat().map((tile) => (tiles[tile] === OPEN ? OPEN : WALL));
}
