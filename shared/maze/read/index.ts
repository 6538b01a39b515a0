import { MAX_SIDE, MazeError } from '../maze.js';
import { looksLikeArray, readArray } from './array.js';
import { readArt } from './art.js';
import { assemble, type Reading } from './assemble.js';
import type { CellRow, Line } from './cells.js';
import { readFeatureList, splitOffFeatures } from './feature-list.js';
import { looksLikeMovingAi, readMovingAi } from './moving-ai.js';
import { looksLikePosts, readPosts } from './posts.js';
import { findDelimiter, readTable } from './table.js';

export type { Reading };

export const MAX_TEXT_LENGTH = 64_000_000;
/** Room for a double-spaced maze of the largest size, and for the widest way of writing a cell. */
const MAX_LINES = MAX_SIDE * 3;
const MAX_LINE_LENGTH = MAX_SIDE * 32;

export const tooLarge = (): MazeError =>
  new MazeError('too-much-text', { most: MAX_SIDE, millions: MAX_TEXT_LENGTH / 1e6 });

function readLines(lines: readonly Line[]): CellRow[] {
  const delimiter = findDelimiter(lines);
  return delimiter === null ? readArt(lines) : readTable(lines, delimiter);
}

/** Exercises often open with the size, as in `5 5`. It must agree with what follows. */
function readAfterSizeLine(lines: readonly Line[]): CellRow[] | null {
  const at = lines.findIndex(({ text }) => /^[\s\d,;x×]+$/i.test(text) && /\d/.test(text));
  const size = /^\s*([1-9]\d{0,3})(?:[\s,;x×]+([1-9]\d{0,3}))?[\s,;]*$/i.exec(lines[at]?.text ?? '');
  if (!size || lines.slice(0, at).some(({ text }) => /[#█]{2}/.test(text))) return null;
  const [a, b] = [Number(size[1]), Number(size[2] ?? size[1])];
  const couldBeRow = !/[2-9]/.test(size[0]) && (size[2] === undefined || a * b === 1);
  const rest = lines.slice(at + 1);
  if (couldBeRow || rest.every(({ text }) => text.trim() === '')) return null;
  const rows = readLines(rest);
  const [height, width] = [rows.length, rows[0]?.cells.length];
  if ((a === height && b === width) || (a === width && b === height)) return rows;
  throw new MazeError('size-differs', { line: lines[at]!.number, a, b, height, width: width ?? 0 });
}

/** Words, with any brackets closed on the same line and not nested. */
const TITLE = /^(?=.{0,200}$)[\s#/*"]*(?=\p{L}{2}.* )[^[\]{}()]*(?:[[{(][^[\]{}()"']*[\]})][^[\]{}()]*)*$/u;
const MAX_TITLE_LINES = 20;

/** Brackets above the maze, as in "Start at (0,0)", would be taken for a row of an array. */
function withPlainTitles(text: string): string {
  const top = text.split('\n', MAX_TITLE_LINES);
  const first = top.findIndex((line) => line.trim() !== '' && !TITLE.test(line));
  const titles = top.slice(0, Math.max(0, first)).join('\n');
  return titles.replace(/[[\]{}()]/g, '_') + text.slice(titles.length);
}

function readRows(text: string): CellRow[] {
  if (looksLikeArray(text)) return readArray(text);
  const lines = text.split('\n', MAX_LINES + 1).map((each, index) => ({ text: each, number: index + 1 }));
  if (lines.length > MAX_LINES || lines.some((line) => line.text.length > MAX_LINE_LENGTH)) throw tooLarge();
  if (looksLikeMovingAi(lines)) return readMovingAi(lines);
  if (looksLikePosts(lines)) return readPosts(lines);
  return readAfterSizeLine(lines) ?? readLines(lines);
}

/** Reads a maze in any of the forms in docs/mazes.md, or throws a `MazeError` that names the cause. */
export function readMaze(text: string, { oneIsOpen = false } = {}): Reading {
  if (text.length > MAX_TEXT_LENGTH) throw tooLarge();
  if (/[\0\uFFFD]/.test(text)) throw new MazeError('not-text');
  const clean = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ');
  if (clean.trim() === '') throw new MazeError('empty');
  const [grid, list] = splitOffFeatures(clean);
  if (list.length > MAX_LINE_LENGTH) throw new MazeError('list-too-long');
  const reading = assemble(readRows(withPlainTitles(grid)), oneIsOpen);
  if (list === '') return reading;
  // A draft may be exported with no exit, and none is then assumed on a feature's tile.
  const { exit: guessedExit, ...assumed } = reading.assumed;
  const marked = guessedExit ? { ...reading, exits: [], assumed } : reading;
  const features = readFeatureList(list, grid.split('\n').length, marked);
  return { ...(reading.exits.some((exit) => features.has(exit)) ? marked : reading), features };
}
