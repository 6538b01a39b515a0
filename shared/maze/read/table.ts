import Papa from 'papaparse';
import { checkSize, MazeError } from '../maze.js';
import { Cell, cellFor, type CellRow, isTerrain, type Line, toCellRow, withoutProse } from './cells.js';

const DELIMITERS = ['\t', ';', ',', '|', ' '];
const LINES_SAMPLED = 40;

function split(text: string, delimiter: string): string[] {
  if (delimiter === ' ') return text.trim().split(/\s+/);
  // A tab at either end is an empty cell, so only spaces go.
  const unpadded = text.slice(Math.max(0, text.search(/[^ ]/)), text.search(/[^ ] *$/) + 1);
  const [cells = []] = Papa.parse<string[]>(unpadded, { delimiter, newline: '\n' }).data;
  return cells.map((cell) => cell.trim());
}

/** The separator that cuts the first lines into the most cells, or null if the text is not a table. */
export function findDelimiter(lines: readonly Line[]): string | null {
  const sample = lines.filter(({ text }) => text.trim() !== '').slice(0, LINES_SAMPLED);
  const score = (delimiter: string): number =>
    sample
      .map(({ text }) => split(text, delimiter))
      .filter((cells) => (delimiter === ' ' ? cells.filter(Boolean) : cells).length > 1)
      .reduce((sum, cells) => sum + cells.filter((cell) => isTerrain(cellFor(cell))).length, 0);
  const [best] = DELIMITERS.map((delimiter) => ({ delimiter, cells: score(delimiter) })).toSorted(
    (a, b) => b.cells - a.cells,
  );
  if (!best?.cells) return null;
  // In art, spaces are tiles and a tab may be an indent. Only a table keeps all of its symbols apart.
  const rows = withoutProse(sample, (text) => Array.from(text));
  const runsTogether = rows.some(({ text }) => /[#Xx*%█.]{2}|^\s*[01]{3}/.test(text));
  const hasOpenSymbol = rows.some(({ text }) => /[0.]/.test(text));
  if (best.delimiter === ' ') return runsTogether || !hasOpenSymbol ? null : ' ';
  return best.delimiter === '\t' && runsTogether ? null : best.delimiter;
}

/** CSV, TSV, or numbers with spaces between them. */
export function readTable(allLines: readonly Line[], delimiter: string): CellRow[] {
  const cellsOf = (line: Line): string[] => split(line.text, delimiter);
  const block = withoutProse(allLines, (text) => split(text, delimiter));
  // A sheet that marks only its walls leaves its open cells blank.
  const blankIsOpen = !block.some((line) =>
    cellsOf(line).some((symbol) => cellFor(symbol) === Cell.zero || cellFor(symbol) === Cell.open),
  );

  const lines: Line[] = [];
  let [left, right] = [Infinity, 0];
  for (const line of block) {
    const cells = cellsOf(line);
    const first = cells.findIndex(Boolean);
    if (first >= 0) {
      left = Math.min(left, first);
      right = Math.max(right, cells.findLastIndex(Boolean) + 1);
    }
    if (first >= 0 || (blankIsOpen && cells.length > 1)) lines.push(line);
    checkSize(Math.max(1, lines.length), Math.max(1, right - left));
  }
  if (lines.length === 0) throw new MazeError('no-rows');

  return lines.map((line, row) => {
    const cells = cellsOf(line);
    const symbols = blankIsOpen
      ? Array.from({ length: right - left }, (_, col) => cells[left + col] || ' ')
      : cells.slice(left, cells.findLastIndex(Boolean) + 1);
    return toCellRow(symbols, row, line.number);
  });
}
