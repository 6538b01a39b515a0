import { minBy, pairsOf } from '../../../base/lists.js';
import { MazeError } from '../../maze.js';
import { bareNumbers } from '../meaning/statements.js';
import { endnessOf, leaningOf, usualMark } from '../conventions.js';
import { isEmpty, SAMPLED_LENGTH, sampleOf } from '../lines.js';
import { BLANK, type Line, tally } from '../symbols.js';

/** Cuts a line into symbols, with blanks for the gaps. */
export type Splitter = (text: string) => string[];

/** What the lines that look most like a maze have in common. */
interface Survey {
  readonly width: number;
  /** The symbols that most of the maze is made of. */
  readonly terrain: readonly string[];
}

export interface Block extends Survey {
  /** From the first row to the last, with any empty lines between them. */
  readonly rows: readonly Line[];
  readonly beside: readonly Line[];
}

/** A line that opens with this many tiles is a row, whatever note follows them. A `###` heading has fewer. */
const TILES_THAT_MAKE_A_ROW = 4;
/** The share of the tiles that a symbol needs in order to count as terrain. */
const TERRAIN_SHARE = 0.15;
const RULE = /^\s*([-=~_`"'])\1+\s*$/;

export const isFilled = (symbol: string): boolean => symbol !== BLANK;
const widthOf = (symbols: readonly string[]): number =>
  symbols.findLastIndex(isFilled) - symbols.findIndex(isFilled) + 1;

/** A row such as `XAOOX` has a word in it too, so callers use other tests with this one. */
function hasWord(text: string): boolean {
  const isWord = (letters: string): boolean => {
    const kinds = [...new Set(letters)];
    if (leaningOf(letters)) return false;
    if (kinds.every((letter) => leaningOf(letter) ?? usualMark(letter)))
      return kinds.length > 2 && /\p{Ll}/u.test(letters);
    return kinds.length > (/\P{Lu}{2}/u.test(letters) ? 1 : 2);
  };
  return (text.slice(0, SAMPLED_LENGTH).match(/\p{L}+/gu) ?? []).some(isWord);
}

/** Prose uses many symbols, and a row mostly two. */
export function isProse(text: string, symbols: readonly string[]): boolean {
  if (!hasWord(text)) return false;
  const filled = symbols.slice(0, SAMPLED_LENGTH).filter(isFilled);
  const [first = 0, second = 0] = tally(filled).map(([, count]) => count);
  return first < 2 || first + second < 0.6 * filled.length;
}

/** A title, a rule under one, or a size: nothing that tells how the rows are written. */
export function isHeading(text: string, symbols: readonly string[]): boolean {
  const isSize = (bareNumbers(text)?.length ?? 3) <= 2 && /[2-9]/.test(text);
  return isSize || RULE.test(text) || isProse(text, symbols);
}

/** Whether the floor is left blank, as it is where only the walls have a symbol. */
export function lacksFloor({ terrain }: Survey): boolean {
  const kinds = new Set(terrain.filter((symbol) => !usualMark(symbol)).map((symbol) => symbol.toLowerCase()));
  return kinds.size < 2 && !terrain.some((symbol) => leaningOf(symbol) === 'open');
}

function survey(lines: readonly Line[], split: Splitter): Survey {
  const all = sampleOf(lines)
    .map(({ text }) => ({ text, symbols: split(text) }))
    .filter(({ text, symbols }) => symbols.some(isFilled) && !isProse(text, symbols));
  const plain = all.filter(({ text, symbols }) => !isHeading(text, symbols));
  const rows = (plain.length > 0 ? plain : all).map(({ symbols }) => symbols);
  const width = minBy(tally(rows.map(widthOf)), ([each, count]) => -each * count)?.[0] ?? 0;
  const tiles = rows
    .filter((symbols) => widthOf(symbols) * 2 > width)
    .flatMap((symbols) => symbols.slice(0, SAMPLED_LENGTH).filter(isFilled));
  const terrain = tally(tiles).filter(
    ([symbol, count], rank) => count >= TERRAIN_SHARE * tiles.length || (rank < 2 && leaningOf(symbol)),
  );
  return { width, terrain: terrain.map(([symbol]) => symbol) };
}

/** `A,B,C,D` or `0,1,2,3`, as a spreadsheet or pandas labels its columns and rows. */
export function countsUp(symbols: readonly string[]): boolean {
  const values = symbols.map((symbol) => Number(/\d+$/.exec(symbol)?.[0] ?? symbol.codePointAt(0)));
  return values.length > 3 && values.every((value, at) => at === 0 || values[at - 1] === value - 1);
}

function isRow(text: string, split: Splitter, found: Survey, isLast: boolean): boolean {
  const isTerrain = (symbol: string): boolean => found.terrain.includes(symbol);
  const all = split(text);
  const symbols = all.filter(isFilled);
  const [lead] = symbols;
  if (lead === undefined || countsUp(symbols)) return false;
  const tiles = symbols.filter(isTerrain).length;
  const isWide = widthOf(all) === found.width && (tiles > 0 || symbols.length > 2);

  const numbers = bareNumbers(text);
  const isKnown = (symbol: string): boolean =>
    isTerrain(symbol) || (leaningOf(symbol) === 'wall' && lacksFloor(found) && all.length > 2);
  if (numbers && !symbols.every(isKnown))
    return isWide && (numbers.length > 2 || (tiles > 0 && !numbers.includes(found.width)));
  // `1 1` may be a position, but alone at the very end it is a row that was cut off.
  const isNarrow = numbers && numbers.length <= 2 && widthOf(all) <= found.width / 2;
  if (isNarrow && (!lacksFloor(found) || numbers.includes(found.width))) return isLast;

  const firstOdd = symbols.findIndex(
    (symbol) => !isKnown(symbol) && !usualMark(symbol) && !endnessOf(symbol),
  );
  if (firstOdd >= 0 && symbols.slice(0, firstOdd).filter(isTerrain).length >= TILES_THAT_MAKE_A_ROW)
    return true;
  // `#oops` is a row with a slip in it, and `# My maze` a heading.
  const isCaption = hasWord(text) && tiles * 3 < symbols.length && (!isTerrain(lead) || / \p{L}/u.test(text));
  if (isCaption || (RULE.test(text) && tiles === 0)) return false;
  return isWide || (firstOdd < 0 && !hasWord(text)) || tiles * 2 > symbols.length;
}

/** An empty line between two solid rows, where the other rows have none, parts two mazes. */
function checkIsOneMaze(rows: readonly Line[], split: Splitter): void {
  const isSolid = ({ text }: Line): boolean => {
    const symbols = split(text.trim());
    return (
      symbols.length > 4 &&
      tally(symbols).some(([symbol, count]) => count >= symbols.length - 1 && leaningOf(symbol) === 'wall')
    );
  };
  const filled = rows.filter((line) => !isEmpty(line));
  const isGap = ([above, below]: [Line, Line]): boolean => below.number > above.number + 1;
  const pairs = pairsOf(filled);
  if (pairs.filter(isGap).length >= filled.length / 3) return;
  const gap = pairs.slice(2, -2).find((pair) => isGap(pair) && pair.every(isSolid));
  if (gap) throw new MazeError('two-mazes', { line: gap[1].number });
}

/** Refuses a list of positions or values, since nothing tells whether x or the row comes first, or what it lists. */
export function checkIsNoList(lines: readonly Line[]): void {
  const sample = sampleOf(lines).map(({ text }) => text.slice(0, SAMPLED_LENGTH));
  const entries = sample.filter((text) => /^[\s(]*(?:-?\d\d?|\d{1,3}[\s,;]+\d{1,3})[\s,;)]*$/.test(text));
  const values = new Set(entries.join().match(/\d+/g));
  const isList = entries.length >= Math.max(5, 0.8 * sample.length) && values.size > 3;
  if (isList && entries.filter((text) => /[2-9]/.test(text)).length > 2) throw new MazeError('number-list');
}

/** Parts the rows of a maze from the titles, numbers and code round them. A row with a slip in it stays, to be reported. */
export function findBlock(lines: readonly Line[], split: Splitter): Block {
  const found = survey(lines, split);
  const filled = lines.filter((line) => !isEmpty(line));
  const endsInPositions = filled.slice(-2).every(({ text }) => bareNumbers(text)?.length === 2);
  // A frame of `-` and `|` has a top and a bottom that look like rules.
  const isFramed = filled.some(({ text }) => /^\s*\|.*\|\s*$/.test(text)) && split('|')[0] === '|';
  const belongs = (line: Line): boolean =>
    (isFramed && RULE.test(line.text)) ||
    isRow(line.text, split, found, line === filled.at(-1) && !endsInPositions);
  const [first, last] = found.width === 0 ? [] : [filled.find(belongs), filled.findLast(belongs)];
  if (!first || !last) throw new MazeError('no-rows');
  const [from, to] = [lines.indexOf(first), lines.indexOf(last) + 1];
  const rows = lines.slice(from, to);
  checkIsOneMaze(rows, split);
  return { ...found, rows, beside: [...lines.slice(0, from), ...lines.slice(to)] };
}
