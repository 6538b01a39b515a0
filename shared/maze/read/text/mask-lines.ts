import { MazeError } from '../../maze.js';
import { SAMPLED_LENGTH, sampleOf } from '../lines.js';
import { commonest, GridBuilder, type Line, symbolFor, type SymbolGrid } from '../symbols.js';
import { codingOf, expandMasks, fromMasks, LEAST, MASK } from './wall-masks.js';

/** A cell's position and a flag for each side, as in `"(2, 1)",1,0,1,1`. */
const RECORD = /^\W{0,9}(\d{1,4})\W{1,9}(\d{1,4})((?:\W{1,9}[01]){4})\W{0,9}$/;

function cellsIn(text: string): string[] {
  const values = (text.match(/[^\s,;|"']+/g) ?? []).map(symbolFor);
  return values.length === 1 ? text.replace(/[\s,;|"']/g, '').split('') : values;
}

const masksIn = (text: string): string[] => cellsIn(text).filter((cell) => MASK.test(cell));

/** A line beside the grid that is nearly a row of masks is a row with a typing mistake. */
function checkNoRowIsLeft({ beside = [], cols }: SymbolGrid): void {
  const row = beside.find(({ text }) => {
    const { length } = masksIn(text);
    return length >= Math.max(3, cols - 1) && cellsIn(text).length <= cols + 1;
  });
  if (row) throw new MazeError('mask-row', { line: row.number, cols });
}

/** Lines that each hold a row of masks. */
function gridOfRows(lines: readonly Line[]): SymbolGrid | null {
  const sample = sampleOf(lines).map(({ text }) => text);
  const kinds = new Set(sample.flatMap((text) => masksIn(text.slice(0, SAMPLED_LENGTH))));
  if (kinds.size < LEAST.kinds) return null;
  const cols = commonest(sample.map((text) => masksIn(text).length).filter((count) => count > 2));
  const builder = new GridBuilder();
  const beside: Line[] = [];
  for (const line of lines) {
    const cells = cellsIn(line.text);
    if (cols > 0 && cells.length === cols && cells.every((cell) => MASK.test(cell)))
      builder.add(cells, line.number);
    else beside.push(line);
  }
  return beside.length < lines.length ? { ...builder.finish(), beside } : null;
}

/** Lines that each hold one cell, in any order, if together they fill a rectangle. */
function gridOfRecords(lines: readonly Line[]): SymbolGrid | null {
  const records = lines
    .flatMap(({ text, number: line }) => {
      const [, row, col, flags] = RECORD.exec(text) ?? [];
      return flags ? { row: Number(row), col: Number(col), mask: flags.replace(/\W/g, ''), line } : [];
    })
    .toSorted((a, b) => a.row - b.row || a.col - b.col);
  const [first, last] = [records[0], records.at(-1)];
  if (!first || !last) return null;
  const cols = last.col - first.col + 1;
  const isInPlace = ({ row, col }: typeof first, at: number): boolean =>
    row === first.row + Math.floor(at / cols) && col === first.col + (at % cols);
  if (records.length % cols !== 0 || !records.every(isInPlace)) return null;
  const builder = new GridBuilder();
  const masks = records.map(({ mask }) => mask);
  for (const [at, { line }] of records.entries())
    if (at % cols === 0) builder.add(masks.slice(at, at + cols), line);
  return { ...builder.finish(), beside: lines.filter(({ text }) => !RECORD.test(text)) };
}

/** Wall masks as plain text. Null for anything else. */
export function splitMasks(lines: readonly Line[]): SymbolGrid | null {
  const records = gridOfRecords(lines);
  if (records) return fromMasks(records);
  const grid = gridOfRows(lines);
  const coding = grid && codingOf(grid);
  if (!grid || !coding) return null;
  checkNoRowIsLeft(grid);
  return expandMasks(grid, coding);
}
