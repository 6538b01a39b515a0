import type { Fault } from '../fault.js';
import { OPEN, WALL } from '../grid.js';
import { checkSize, MazeError } from '../maze.js';

/** What a symbol in a file means. Numbers keep their own codes until it is settled which of them is the wall. */
export const Cell = { open: OPEN, wall: WALL, zero: 2, one: 3, start: 4, exit: 5, key: 6, lair: 7 } as const;

const SYMBOLS: [symbols: string, cell: number][] = [
  [' .·', Cell.open],
  ['#Xx*%█', Cell.wall],
  ['0', Cell.zero],
  ['1', Cell.one],
  ['SsAa', Cell.start],
  ['EeGgBb', Cell.exit],
  ['Kk', Cell.key],
  ['Ll', Cell.lair],
];
const CELL_BY_SYMBOL = new Map<string, number>([
  ...SYMBOLS.flatMap(([symbols, cell]) => Array.from(symbols, (symbol): [string, number] => [symbol, cell])),
  ['false', Cell.zero],
  ['true', Cell.one],
]);

export function cellFor(symbol: string): number | undefined {
  const known = CELL_BY_SYMBOL.get(symbol) ?? CELL_BY_SYMBOL.get(symbol.toLowerCase());
  if (known !== undefined) return known;
  // Spreadsheets and NumPy write 1 as 1.0, 1,00 or 1.0e+00.
  return symbol.length > 1 && /^[01]([.,]0*)?(e\+?0+)?$/i.test(symbol) ? cellFor(symbol[0]!) : undefined;
}

export function isTerrain(cell: number | undefined): boolean {
  return cell !== undefined && cell < Cell.start;
}

/** A line of the file with its number, counted from 1. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

/** Rows count from 1 in messages about files, as in an editor or a spreadsheet. */
export function nameRow(row: number, line: number): Fault {
  return { code: line === row + 1 ? 'row' : 'row-on-line', values: { row: row + 1, line } };
}

export function nameCell(row: Fault, col: number): Fault {
  return { code: 'cell', values: { row, col: col + 1 } };
}

export function oddSymbol(symbol: string, row: Fault, col: number): MazeError {
  const values = { symbol: JSON.stringify(symbol.slice(0, 20)), cell: nameCell(row, col) };
  return new MazeError(symbol === '' ? 'empty-cell' : 'odd-symbol', values);
}

export interface CellRow {
  readonly cells: Uint8Array;
  readonly line: number;
}

export function toCellRow(symbols: readonly string[], row: number, line: number): CellRow {
  checkSize(row + 1, Math.max(1, symbols.length));
  const cells = new Uint8Array(symbols.length);
  symbols.forEach((symbol, col) => {
    const cell = cellFor(symbol);
    if (cell === undefined) throw oddSymbol(symbol, nameRow(row, line), col);
    cells[col] = cell;
  });
  return { cells, line };
}

export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** A line that opens with this many tiles is a row, whatever note follows them. A `###` heading has fewer. */
const TILES_THAT_MAKE_A_ROW = 4;

function readsAsRow(text: string, allSymbols: readonly string[]): boolean {
  const symbols = allSymbols.filter((symbol) => symbol.trim() !== '');
  const cells = symbols.map(cellFor);
  const terrain = cells.filter(isTerrain).length;
  const firstOdd = cells.indexOf(undefined);
  if (firstOdd < 0) {
    // A title such as "Lab 1" is made of nothing but a lair, a start, an exit and a wall.
    const spellsWord =
      symbols.every((symbol) => symbol.length === 1) &&
      /[a-zA-Z][a-z]{2}/.test(text) &&
      !/[#Xx*%█.]/.test(text);
    return cells.length > 0 && !spellsWord;
  }
  const isAllNumbers = terrain > 0 && symbols.every((symbol) => /^-?\d+$/.test(symbol));
  return (
    isAllNumbers ||
    terrain * 2 > cells.length ||
    cells.slice(0, firstOdd).filter(isTerrain).length >= TILES_THAT_MAKE_A_ROW
  );
}

/** Drops titles above and captions below. A row with a slip in it is not prose, so it stays and is reported. */
export function withoutProse(lines: readonly Line[], symbolsOf: (text: string) => string[]): Line[] {
  const isRow = ({ text }: Line): boolean => readsAsRow(text, symbolsOf(text));
  return lines.slice(Math.max(0, lines.findIndex(isRow)), lines.findLastIndex(isRow) + 1);
}
