import { range, sum } from '../../../base/lists.js';
import { checkSize, MazeError } from '../../maze.js';
import { isLine } from '../conventions.js';
import { isEmpty, sampleOf } from '../lines.js';
import {
  BLANK,
  charactersOf,
  GridBuilder,
  type Line,
  nameCell,
  quote,
  type SymbolGrid,
  tally,
} from '../symbols.js';

const BOX = String.raw`\u2500-\u257F`;
/** The box characters that run only sideways. Any other stands on a post or between two. */
const LEVEL = '─━═┄┅┈┉╌╍';
const UPRIGHT = new RegExp(`[|+]|(?![${LEVEL}])[${BOX}]`, 'g');
/** Posts with a wall between them. */
const WALLED = new RegExp(`([+o.])[-=]{1,16}\\1|[${BOX}][${LEVEL}]`, 'i');
const DRAWN = new RegExp(String.raw`^\s*(?:[|${BOX}]|[+o.][-= \p{L}]{1,16}[+o.]|\+[-= ]{17})`, 'iu');
const WIDEST_CELL = 17;

/** The columns of the first and last upright, and how far apart they stand. */
interface Uprights {
  readonly left: number;
  readonly right: number;
  readonly pitch: number;
}

const tilesAcross = ({ left, right, pitch }: Uprights): number => ((right - left) / pitch) * 2 + 1;
const isDrawn = ({ text }: Line): boolean => DRAWN.test(text);
const hasPosts = (line?: Line): boolean =>
  line !== undefined && /^\s*[^\s|│║┃]/.test(line.text) && isDrawn(line);

/** The widest spacing that all the uprights keep, but for a slip or two. Null if they keep none. */
function uprightsIn(lines: readonly Line[], post = '+'): Uprights | null {
  const columns = sampleOf(lines).flatMap(({ text }) =>
    Array.from(text.toLowerCase().replaceAll(post, '+').matchAll(UPRIGHT), ({ index }) => index),
  );
  const counts = tally(columns).toSorted((a, b) => a[0] - b[0]);
  for (let pitch = WIDEST_CELL; pitch > 1; pitch--) {
    for (const [left] of counts.slice(0, 2)) {
      const kept = counts.filter(([col]) => col >= left && (col - left) % pitch === 0);
      const slips = columns.length - sum(kept.map(([, count]) => count));
      const [right = left] = kept.at(-1) ?? [];
      if (right > left && slips <= Math.min(2, columns.length / 12)) return { left, right, pitch };
    }
  }
  return null;
}

/** In `|_ _|` drawings a line holds a row of cells and the walls under them. This gives each a line of its own, with posts. */
function fromUnderscores(lines: readonly Line[]): Line[] | null {
  const first = lines.findIndex(({ text }) => /^[ .]*_[_ .]*$/.test(text));
  const end = lines.findLastIndex(({ text }) => text.includes('|') && /^[_| .]+$/.test(text)) + 1;
  const top = lines[first];
  if (!top) return null;
  const rows = lines.slice(first + 1, end).filter((line) => !isEmpty(line));
  const uprights = rows.every(({ text }) => !/[-+#]/.test(text)) && uprightsIn(rows);
  if (!uprights) return null;
  const { left, right, pitch } = uprights;
  checkSize(rows.length * 2 + 1, tilesAcross(uprights));
  const under = ({ text, number }: Line): Line => {
    const pieceAt = (at: number): string => (at % pitch === 0 ? '+' : text[left + at] === '_' ? '-' : BLANK);
    const pieces = range(right - left + 1).map(pieceAt);
    return { text: BLANK.repeat(left) + pieces.join(''), number };
  };
  const inside = ({ text, number }: Line): Line => ({ text: text.replace(/[_.]/g, BLANK), number });
  const drawn = [under(top), ...rows.flatMap((line) => [inside(line), under(line)])];
  return [...lines.slice(0, first), ...drawn, ...lines.slice(end)];
}

/** Some drawings leave every post blank, as in ` - - ` over `|   |`. This puts them in. */
function withPosts(lines: readonly Line[]): Line[] | null {
  const isLevel = ({ text }: Line): boolean => /^[- ]*$/.test(text);
  const isRim = (line: Line): boolean => isLevel(line) && /- +-/.test(line.text);
  const [first, end] = [lines.findIndex(isRim), lines.findLastIndex(isRim) + 1];
  const rows = first < 0 ? [] : lines.slice(first, end);
  const uprights =
    rows.every((line, at) => (at % 2 ? !/[-+#]/.test(line.text) : isLevel(line))) && uprightsIn(rows);
  if (!uprights) return null;
  const { left, right, pitch } = uprights;
  checkSize(rows.length, tilesAcross(uprights));
  const isPost = (col: number): boolean => col >= left && col <= right && (col - left) % pitch === 0;
  const posted = ({ text, number }: Line): Line => ({
    text: Array.from(text.padEnd(right + 1), (each, col) => (isPost(col) ? '+' : each)).join(''),
    number,
  });
  const drawn = rows.map((line, at) => (at % 2 ? line : posted(line)));
  return [...lines.slice(0, first), ...drawn, ...lines.slice(end)];
}

/** The one symbol in the characters of a post, a wall or a cell, and whether it is wall. Null if they make no sense there. */
function readSpan(
  span: readonly string[],
  place: 'post' | 'side' | 'cell',
  post: string,
): [string, boolean] | null {
  const [mark, another] = span.filter((each) => !isLine(each) && each !== BLANK);
  const piece = span.find(isLine);
  const isPost = mark?.toLowerCase() === post;
  // A box drawing leaves out a post that no wall touches.
  if (place === 'post') return mark === undefined || isPost ? [mark ?? piece ?? post, true] : null;
  if (another || (place === 'cell' && piece) || (isPost && post !== '.')) return null;
  if (mark) return [isPost ? BLANK : mark, false];
  return [piece ?? BLANK, piece !== undefined];
}

function gridOf(lines: readonly Line[], uprights: Uprights, post: string): SymbolGrid {
  const { left, right, pitch } = uprights;
  const cols = tilesAcross(uprights);
  checkSize(lines.length, cols);
  const last = lines.at(-1);
  if (last && lines.length % 2 === 0) throw new MazeError('drawing-cut-off', { line: last.number });
  const builder = new GridBuilder();
  const wall = new Set<string>();
  lines.forEach(({ text, number }, row) => {
    const where = builder.nameNext(number);
    const characters = charactersOf(text.trimEnd());
    if (characters.length > right + 1 || text.slice(0, left).trim() !== '') {
      throw new MazeError('drawing-sticks-out', { row: where });
    }
    const symbols = range(cols).map((col) => {
      const from = left + (col >> 1) * pitch + (col % 2);
      const span = characters.slice(from, from + (col % 2 === 0 ? 1 : pitch - 1));
      const read = readSpan(span, row % 2 !== col % 2 ? 'side' : row % 2 ? 'cell' : 'post', post);
      if (!read)
        throw new MazeError('odd-symbol', {
          symbol: quote(span.join('').trim()),
          cell: nameCell(where, from),
        });
      if (read[1]) wall.add(read[0]);
      return read[0];
    });
    builder.add(symbols, number);
  });
  return { ...builder.finish(), known: { wall: [...wall], open: [BLANK] }, thinWalls: 'drawn' };
}

/** `+--+`, box and underscore drawings, and micromouse files. Null for anything else, such as lines with a character a tile. */
export function splitDrawing(source: readonly Line[]): SymbolGrid | null {
  const all = fromUnderscores(source) ?? withPosts(source) ?? source;
  const walled = all.find((line) => isDrawn(line) && WALLED.test(line.text));
  if (!walled) return null;
  const post = WALLED.exec(walled.text)?.[1]?.toLowerCase() ?? '+';
  const [first, end] = [all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1];
  // An empty line between two lines of posts is a row without walls. Any other is just spacing.
  const lines = all
    .slice(first, end)
    .filter((line, at, block) => !isEmpty(line) || (hasPosts(block[at - 1]) && hasPosts(block[at + 1])));
  checkSize(lines.length, 1);

  const uprights = uprightsIn(post === '+' ? lines : lines.filter(hasPosts), post);
  const [, second, third] = lines;
  const takesTurns =
    second && third && !WALLED.test(second.text) && (lines.length % 2 === 1 || !hasPosts(lines.at(-1)));
  if (!uprights || !takesTurns || lines.some(({ text }) => /[#█].*[#█]/.test(text))) return null;
  return { ...gridOf(lines, uprights, post), beside: [...all.slice(0, first), ...all.slice(end)] };
}
