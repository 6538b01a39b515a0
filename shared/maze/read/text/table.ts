import Papa from 'papaparse';
import { minBy } from '../../../base/lists.js';
import { checkSize, MazeError } from '../../maze.js';
import { isTile, leaningOf, usualMark } from '../conventions.js';
import { SAMPLED_LENGTH, sampleOf } from '../lines.js';
import { countsUp, findBlock, isFilled, isHeading, lacksFloor, type Splitter } from './rows.js';
import {
  BLANK,
  charactersOf,
  GridBuilder,
  type Line,
  nameCell,
  symbolFor,
  type SymbolGrid,
  tally,
} from '../symbols.js';

const DELIMITERS = ['\t', ';', ',', '|'] as const;
/** A letter such as G that occurs more often than this may be the floor. */
const MOST_MARKS = 6;

const unquoted = (cell: string): string => (cell.length < 2 ? cell : cell.replace(/^(["'])(.*)\1$/, '$2'));

function splitterFor(delimiter: string): Splitter {
  if (delimiter === ' ') return (text) => text.trim().replace(/[;,]$/, '').split(/\s+/).map(symbolFor);
  return (text) => {
    // A tab at either end is an empty cell, so only spaces go.
    const unpadded = text.slice(Math.max(0, text.search(/[^ ]/)), text.search(/[^ ] *$/) + 1);
    const [cells = []] = Papa.parse<string[]>(unpadded, { delimiter, newline: '\n' }).data;
    return cells.map((cell) => symbolFor(unquoted(cell.trim())));
  };
}

/** In `# #   #` the spaces are the floor. A table has a symbol for that, and rows of one length. */
function isSpacedTable(rows: readonly string[][]): boolean {
  const cells = rows.flat();
  const [first, second] = tally(cells).filter(([symbol, count]) => !usualMark(symbol) || count > MOST_MARKS);
  const hasFloor =
    [first, second].some((each) => each && leaningOf(each[0]) === 'open') ||
    (second?.[1] ?? 0) > cells.length / 5;
  return hasFloor && tally(rows.map(({ length }) => length)).some(([, count]) => count * 2 >= rows.length);
}

/** How many cells the delimiter cuts the lines into, or 0 if they look more like art. */
function scoreOf(delimiter: string, texts: readonly string[]): number {
  const split = splitterFor(delimiter);
  const rows: string[][] = [];
  let artLines = 0;
  for (const text of texts) {
    const cells = split(text);
    const filled = cells.filter(isFilled);
    const tiles = filled.filter(isTile).length;
    if (filled.length === 0 || (texts.length > 2 && isHeading(text, charactersOf(text)) && tiles < 3))
      continue;
    // Art has spaces too, so with them every cell must be a tile.
    if (cells.length > 1 && tiles >= filled.length * (delimiter === ' ' ? 1 : 0.6)) rows.push(filled);
    else if (text.trim().length > 2 && !isHeading(text, charactersOf(text))) artLines++;
  }
  if (delimiter !== ' ') return artLines < rows.length ? rows.flat().length : 0;
  return artLines < Math.min(2, rows.length / 2) && isSpacedTable(rows) ? rows.flat().length : 0;
}

/** CSV, TSV, or symbols with spaces between them. Null if the lines are no table. */
export function splitTable(lines: readonly Line[]): SymbolGrid | null {
  const texts = sampleOf(lines).map(({ text }) => text.replace(/^ +/, '').slice(0, SAMPLED_LENGTH));
  // Spaces often pad another separator, so they come last.
  const best = minBy(DELIMITERS, (delimiter) => -scoreOf(delimiter, texts));
  const delimiter = [best, ' '].find((each) => scoreOf(each, texts) > 0);
  if (delimiter === undefined) return null;
  const split = splitterFor(delimiter);
  const block = findBlock(lines, split);
  const blankIsOpen = lacksFloor(block);

  let [left, right] = [Infinity, 0];
  const firstCells: string[] = [];
  const kept = block.rows.filter((line) => {
    const cells = split(line.text);
    const first = cells.findIndex(isFilled);
    const lead = cells[first];
    if (lead === undefined) return blankIsOpen && cells.length > 1;
    left = Math.min(left, first);
    right = Math.max(right, cells.findLastIndex(isFilled) + 1);
    checkSize(firstCells.push(lead), right - left);
    return true;
  });
  const isLabelled = right - left > 2 && countsUp(firstCells);
  if (isLabelled) left++;

  const builder = new GridBuilder();
  for (const { text, number } of kept) {
    const cells = split(text);
    const symbols = blankIsOpen
      ? Array.from({ length: right - left }, (_, col) => cells[left + col] ?? BLANK)
      : cells.slice(left, cells.findLastIndex(isFilled) + 1);
    if (!blankIsOpen && symbols.includes(BLANK)) {
      throw new MazeError('empty-cell', { cell: nameCell(builder.nameNext(number), symbols.indexOf(BLANK)) });
    }
    builder.add(symbols, number);
  }
  return { ...builder.finish(), beside: block.beside, notes: isLabelled ? [{ code: 'labels-skipped' }] : [] };
}
