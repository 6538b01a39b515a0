import { checkSize, MazeError } from '../../maze.js';
import { isRowString, type Literal, literalsIn, symbolIn } from './brackets.js';
import { isTile } from '../conventions.js';
import { countLineEnds, linesOf, sampleOf } from '../lines.js';
import { isHeading, isProse } from './rows.js';
import { charactersOf, GridBuilder, type Line, type SymbolGrid, tally } from '../symbols.js';

/** `maze[5][5] =` or `new int[5, 5]`, just before the array. */
const DECLARED_SIZE = /\[ *(\d+) *(?:\] *\[|,) *(\d+) *\]\s*=?\s*$/;
/** `exits =` or `int keys[3][2] =`, just before the array. */
const MARKS_NAME = /\b(?:exits|keys)[\d[\]"']{0,12} ?[:=] ?$/i;
const COMMENT_LINE = /^[ \t]{0,80}(?:\/\/.*|#.*|\/\*[^*]{0,9999}\*\/[ \t]{0,80}$)/gm;
const SAMPLED = 40;
const MOST_LINES_APART = 3;

const holdsStrings = ({ rows }: Literal): boolean =>
  rows.every(({ values }) => values.length === 1) && rows.some(({ values }) => values.some(isRowString));

/** `[row1, row2, row3]` names the rows above it, and is not a row itself. */
const holdsNames = ({ rows }: Literal): boolean =>
  rows.every(({ values }) => values.every((value) => /^[a-z_]\w{2}/i.test(value) && !isTile(value)));

const textBefore = (text: string, { from }: Literal): string => text.slice(Math.max(0, from - 100), from);

/** Beside a small maze, a list of positions could pass for a second one. */
const listsMarks = (text: string, literal: Literal): boolean =>
  literal.rows.every(({ values }) => values.length === 2) && MARKS_NAME.test(textBefore(text, literal));

function symbolsOf(isStrings: boolean, values: readonly string[]): string[] {
  if (!isStrings) return values.map(symbolIn);
  return charactersOf(values.join('').slice(1, -1).replace(/\\n$/, ''));
}

/** 2 for what can hardly be anything but a maze, 1 for a small or plain array, and 0 for other code. */
function likelihoodOf(literal: Literal): 0 | 1 | 2 {
  const isStrings = holdsStrings(literal);
  const rows = literal.rows.slice(0, SAMPLED).map(({ values }) => symbolsOf(isStrings, values));
  const symbols = rows.flatMap((row) => row.slice(0, SAMPLED * 10));
  const [first, second] = tally(symbols);
  if (!first || symbols.filter(isTile).length < 0.7 * symbols.length) return 0;
  if (isStrings && rows.every((row) => isProse(row.join(''), row))) return 0;
  const isTwoToned = second !== undefined && first[1] + second[1] >= 0.6 * symbols.length;
  const isLarge = rows.length > 2 && symbols.length >= 3 * rows.length - 1;
  // A list of steps, such as {0, 1, 0, -1} over {1, 0, -1, 0}, has too few rows or columns.
  return isLarge && (isTwoToned || rows.length >= SAMPLED) ? 2 : 1;
}

/** Joins rows that stand one under another. */
function* joined(literals: Iterable<Literal>): Generator<Literal> {
  const run: Literal[] = [];
  const takeRun = (): Literal[] => {
    const parts = run.splice(0);
    const [first, last] = [parts[0], parts.at(-1)];
    const rows = parts.flatMap((part) => part.rows);
    return first && last ? [{ ...first, rows, to: last.to, lastLine: last.lastLine }] : [];
  };
  for (const literal of literals) {
    const isRow = literal.isLoose && !holdsNames(literal);
    if (!isRow || literal.line > (run.at(-1)?.lastLine ?? 0) + MOST_LINES_APART) yield* takeRun();
    if (isRow) checkSize(run.push(literal), 1);
    else yield literal;
  }
  yield* takeRun();
}

/** The lines before and after the array, and those inside it that hold only a comment. */
function linesBeside(text: string, { from, to, line, lastLine }: Literal): Line[] {
  const inside = text.slice(from, to);
  const comments: Line[] = [];
  let [number, counted] = [line, 0];
  for (const { 0: comment, index } of inside.matchAll(COMMENT_LINE)) {
    number += countLineEnds(inside.slice(counted, index));
    counted = index;
    comments.push(...linesOf(comment, number));
  }
  return [...linesOf(text.slice(0, from)), ...comments, ...linesOf(text.slice(to), lastLine)];
}

/** Whether the lines could hold the maze, with the array just a list of steps or positions in its program. */
function haveRows(lines: readonly Line[]): boolean {
  const isRow = ({ text }: Line): boolean =>
    !/[[\]{}()]/.test(text) && text.trim().length > 2 && !isHeading(text, charactersOf(text));
  return sampleOf(lines).filter(isRow).length > 2;
}

function checkDeclaredSize(before: string, literal: Literal, { rows, cols }: SymbolGrid): void {
  const [, a = rows, b = cols] = DECLARED_SIZE.exec(before)?.map(Number) ?? [];
  // In C, a string needs one more place for its end.
  if (a === rows && (b === cols || (b === cols + 1 && holdsStrings(literal)))) return;
  throw new MazeError('size-differs', { line: literal.line, a, b, height: rows, width: cols });
}

/** An array from a program or from JSON, with whatever code came along. Null if the text has none that could be its maze. */
export function splitArray(text: string): SymbolGrid | null {
  if (!/[[{(]/.test(text)) return null;
  const found: [Literal[], Literal[], Literal[]] = [[], [], []];
  for (const literal of joined(literalsIn(text))) {
    if (listsMarks(text, literal)) continue;
    const kind = found[likelihoodOf(literal)];
    if (kind.length < 2) kind.push(literal);
    if (found[2].length > 1) break;
  }
  const [literal, another] = found[2].length > 0 ? found[2] : found[1];
  if (!literal) return null;
  const beside = linesBeside(text, literal);
  if (found[2].length === 0 && haveRows(beside)) return null;
  if (another) throw new MazeError('two-arrays', { first: literal.line, second: another.line });
  if (literal.strayLine) throw new MazeError('row-unbracketed', { line: literal.strayLine });
  if (literal.isLoose && literal.rows.length === 1) throw new MazeError('flat-array');

  const builder = new GridBuilder();
  const isStrings = holdsStrings(literal);
  for (const { values, line } of literal.rows) builder.add(symbolsOf(isStrings, values), line);
  const grid = builder.finish();
  checkDeclaredSize(textBefore(text, literal), literal, grid);
  return { ...grid, beside, sharedLines: [literal.line, literal.lastLine] };
}
