import type { Fault } from '../fault.js';
import { checkSize, MazeError } from '../maze.js';

export const BLANK = ' ';
const MAX_SYMBOLS = 64;
const QUOTED_LENGTH = 40;

export const MEANINGS = ['wall', 'open', 'start', 'exit', 'key', 'lair'] as const;
export type Meaning = (typeof MEANINGS)[number];

/** The symbols that have each meaning. */
export type Legend = Partial<Record<Meaning, string[]>>;

/** A line of the file with its number, counted from 1. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

/** A file split into tiles, before anything is known of what they mean. */
export interface SymbolGrid {
  readonly rows: number;
  readonly cols: number;
  readonly symbols: readonly string[];
  /** For each tile, its symbol's place in `symbols`. */
  readonly cells: Uint8Array;
  /** The line that each row is on. */
  readonly lines: readonly number[];
  /** What the file's own format says that its symbols mean. */
  readonly known?: Legend;
  /** How the walls were written, if R by C cells became these 2R+1 by 2C+1 tiles. */
  readonly thinWalls?: 'drawn' | 'masks';
  /** The text round the grid, which may state its size, its ends or its legend. */
  readonly beside?: readonly Line[];
  /** Lines of `beside` that hold part of the grid too, and so were not skipped. */
  readonly sharedLines?: readonly number[];
  /** The lines under an export's heading. */
  readonly list?: readonly Line[];
  readonly notes?: readonly Fault[];
}

/** Rows count from 1 in messages about files, as in an editor or a spreadsheet. */
export function nameRow(row: number, line: number): Fault {
  return { code: line === row + 1 ? 'row' : 'row-on-line', values: { row: row + 1, line } };
}

export function nameCell(row: Fault, col: number): Fault {
  return { code: 'cell', values: { row, col: col + 1 } };
}

export function nameTile({ cols, lines }: SymbolGrid, tile: number): Fault {
  const row = Math.floor(tile / cols);
  return nameCell(nameRow(row, lines[row]!), tile % cols);
}

/** Short, and with nothing in it that a terminal would obey. */
export function quote(text: string): string {
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cs}\p{Bidi_C}]/gu, (each) => (each === '\t' ? ' ' : encodeChar(each)))}"`;
}

const encodeChar = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Each value with its count, the commonest first. */
export function tally<T>(values: Iterable<T>): [value: T, count: number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1]);
}

export function commonest(values: Iterable<number>): number {
  return tally(values)[0]?.[0] ?? 0;
}

/** An emoji with its modifiers is one character. */
export function charactersOf(text: string): string[] {
  if (!/[\p{M}\u{10000}-\u{10FFFF}]/u.test(text)) return text.split('');
  return text.replace(/[\uFE0E\uFE0F]/g, '').match(/[^](?:\p{M}|\p{EMod}|\u200D[^]){0,8}/gu) ?? [];
}

/** Spreadsheets and NumPy write 1 as 1.0, 1,00 or 1.0e+00. */
export function symbolFor(cell: string): string {
  if (cell.length <= 1) return cell || BLANK;
  if (/^-?\d[.,]?\d*e\+?\d\d?$/i.test(cell) && /[.,+]/.test(cell))
    return String(Number(cell.replace(',', '.')));
  return /^(-?\d+)(?:[.,]0*)?(?:e\+?0+)?$/i.exec(cell)?.[1] ?? cell.replace(/[\uFE0E\uFE0F]/g, '');
}

/** Takes rows of symbols one at a time, and keeps a byte for each tile. */
export class GridBuilder {
  private readonly places = new Map<string, number>();
  private readonly rows: { cells: Uint8Array; line: number }[] = [];

  /** How the next row is named in a message. */
  nameNext(line: number): Fault {
    return nameRow(this.rows.length, line);
  }

  add(symbols: readonly string[], line: number): void {
    checkSize(this.rows.length + 1, Math.max(1, symbols.length));
    const cells = new Uint8Array(symbols.length);
    for (let col = 0; col < cells.length; col++) {
      const symbol = symbols[col]!;
      cells[col] = this.places.get(symbol) ?? this.enrol(symbol, line);
    }
    this.rows.push({ cells, line });
  }

  finish(): SymbolGrid {
    const { rows } = this;
    const cols = commonest(rows.map(({ cells }) => cells.length));
    if (cols === 0) throw new MazeError('no-rows');
    for (const [row, { cells, line }] of rows.entries()) {
      const values = { row: nameRow(row, line), count: cells.length, cols };
      if (cells.length !== cols) throw new MazeError(cells.length < cols ? 'row-short' : 'row-long', values);
    }
    const cells = new Uint8Array(rows.length * cols);
    rows.forEach((each, row) => cells.set(each.cells, row * cols));
    const lines = rows.map(({ line }) => line);
    return { rows: rows.length, cols, symbols: [...this.places.keys()], cells, lines };
  }

  private enrol(symbol: string, line: number): number {
    if (this.places.size === MAX_SYMBOLS) throw new MazeError('many-symbols', { line, most: MAX_SYMBOLS });
    this.places.set(symbol, this.places.size);
    return this.places.size - 1;
  }
}
