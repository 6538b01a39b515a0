import { minBy, range } from '../../../base/lists.js';
import { checkSize, MazeError } from '../../maze.js';
import { BLANK, nameTile, type SymbolGrid, tally } from '../symbols.js';

// Many generators write one value for each cell, with a bit for each of its sides. They all differ in which bit is which.

/** A mask in binary, hexadecimal or decimal. */
export const MASK = /^(?:[01]{4}|[\da-f]|1[0-5])$/i;
/** With fewer cells or fewer kinds of them, neighbours could agree by chance. */
export const LEAST = { cells: 9, kinds: 5 };
/** The bits are told apart by a corner of the maze, this many cells a side. */
const SAMPLED_SIDE = 20;
/** Under a wrong coding, a cell has about one fault or more. */
const MOST_FAULTS = 0.25;

interface Coding extends Record<'north' | 'east' | 'south' | 'west', number> {
  /** Whether a set bit is a wall, and not a passage. */
  readonly isWallSet: boolean;
}

const BITS = [1, 2, 4, 8];
const CODINGS: Coding[] = BITS.flatMap((north) =>
  BITS.flatMap((east) => BITS.map((south) => ({ north, east, south, west: 15 - north - east - south }))),
)
  .filter(({ north, east, south }) => new Set([north, east, south]).size === 3)
  .flatMap((sides) => [true, false].map((isWallSet) => ({ ...sides, isWallSet })));

const maskOf = (symbol: string): number => parseInt(symbol, [16, 10][symbol.length - 1] ?? 2);

/** Tells whether a cell has a wall on the side with this bit. */
function wallsOf(
  { symbols, cells }: SymbolGrid,
  { isWallSet }: Coding,
): (cell: number, side: number) => boolean {
  const bits = symbols.map((symbol) => (isWallSet ? maskOf(symbol) : ~maskOf(symbol)));
  return (cell, side) => (bits[cells[cell]!]! & side) !== 0;
}

/** Gaps in the border, and walls on which two neighbours disagree, in the first `rows` by `cols` cells. */
function countFaults(grid: SymbolGrid, coding: Coding, rows: number, cols: number): number {
  const { north, east, south, west } = coding;
  const isWalled = wallsOf(grid, coding);
  const hasWall = (row: number, col: number, side: number): boolean =>
    row < 0 || col < 0 || isWalled(row * grid.cols + col, side);
  let faults = 0;
  for (const row of range(rows)) {
    for (const col of range(cols)) {
      if (hasWall(row, col, north) !== hasWall(row - 1, col, south)) faults++;
      if (hasWall(row, col, west) !== hasWall(row, col - 1, east)) faults++;
      if (row === grid.rows - 1 && !hasWall(row, col, south)) faults++;
      if (col === grid.cols - 1 && !hasWall(row, col, east)) faults++;
    }
  }
  return faults;
}

/** Null unless neighbours agree on their walls under some coding. */
export function codingOf(grid: SymbolGrid): Coding | null {
  const { symbols, cells } = grid;
  if (cells.length < LEAST.cells || symbols.length < LEAST.kinds) return null;
  if (!symbols.every((symbol) => MASK.test(symbol))) return null;
  const [rows, cols] = [Math.min(grid.rows, SAMPLED_SIDE), Math.min(grid.cols, SAMPLED_SIDE)];
  const sample = range(rows).flatMap((row) => [...cells.subarray(row * grid.cols, row * grid.cols + cols)]);
  // A plain field agrees with itself under any coding, so only the cells that are unlike most count.
  const unlike = sample.length - Math.max(...tally(sample).map(([, count]) => count));
  if (unlike === 0) return null;
  const coding = minBy(CODINGS, (each) => countFaults(grid, each, rows, cols));
  return coding && countFaults(grid, coding, rows, cols) <= MOST_FAULTS * unlike ? coding : null;
}

/** Turns R by C masks into 2R+1 by 2C+1 tiles. */
export function expandMasks(grid: SymbolGrid, coding: Coding): SymbolGrid {
  const [rows, cols] = [grid.rows * 2 + 1, grid.cols * 2 + 1];
  checkSize(rows, cols);
  const isWalled = wallsOf(grid, coding);
  const cells = new Uint8Array(rows * cols).fill(1);
  grid.cells.forEach((_, cell) => {
    const [row, col] = [Math.floor(cell / grid.cols), cell % grid.cols];
    const tile = (row * 2 + 1) * cols + col * 2 + 1;
    const side = (bit: number): number => Number(isWalled(cell, bit));
    const [above, left] = [side(coding.north), side(coding.west)];
    if ((row > 0 && cells[tile - cols] !== above) || (col > 0 && cells[tile - 1] !== left))
      throw new MazeError('sides-differ', { cell: nameTile(grid, cell) });
    cells[tile] = 0;
    cells[tile - cols] = above;
    cells[tile - 1] = left;
    cells[tile + 1] = side(coding.east);
    cells[tile + cols] = side(coding.south);
  });
  return {
    ...grid,
    rows,
    cols,
    cells,
    symbols: [BLANK, '#'],
    lines: [...grid.lines.flatMap((line) => [line, line]), ...grid.lines.slice(-1)],
    known: { wall: ['#'], open: [BLANK] },
    thinWalls: 'masks',
    notes: [{ code: 'read-as-masks' }],
  };
}

/** Null if the symbols are not masks. */
export function fromMasks(grid: SymbolGrid): SymbolGrid | null {
  const coding = codingOf(grid);
  return coding && expandMasks(grid, coding);
}
