import type { Point } from '../maze/grid.js';

/** Room for every tile of the largest race, as indented JSON. */
export const MAX_PATH_TEXT = 600_000;

export interface UnreadPath {
  readonly cause: 'tooLong' | 'cutShort' | 'noPositions' | 'maze' | 'triples' | 'broken' | 'severalLists';
  /** The piece of the text that shows it. */
  readonly near?: string;
}

interface Position {
  readonly point: Point;
  /** All the text since the position before. */
  readonly gap: string;
}

// Every repeat in these patterns is bounded or anchored, so that no text can make them slow.
const AXIS = String.raw`(?<![a-z])(?:(row|col|column|fila|columna|[rcxy]|item[12]|first|second)["']? ?[:=]? ?)`;
/** A dash straight after a position joins it to the next, and is no sign. */
const NUMBER = String.raw`["']?((?:(?<![\d)\]-])-)?(?<![\d.])\d{1,9})(?:\.0{1,9})?(?!\.?\d)["']?`;
/** What may stand between a row and its column. A text keeps to one, which is the one that finds the most. */
const PAIRS = [String.raw` ?,\s{0,3}["']?`, ' ', ' ?; ?', String.raw`\] ?\[`, ' ?[|/] ?', ':', '-'].map(
  (between) => new RegExp(`${AXIS}?${NUMBER}${between}${AXIS}?${NUMBER}`, 'gi'),
);
/** A row of the maze itself, which a program often prints as well. */
const MAZE_ROW =
  /^[ [{(]{0,3}(?:(?:[01*#.SEX](?:, ?| )){3,999}[01*#.SEX]|[01*#.SEXo]{5,999})[ \]}),;]{0,4}$/gm;
const TRIPLE = /(?:^|[[({]) ?-?\d{1,9}(?:(?:, ?| )-?\d{1,9}){2} ?(?:$|[\])}])/gm;
/** Node's `console.log` prints only the first hundred of a list. */
const CUT_SHORT = /\.{3} \d{1,9} more items?/;
const PATH_WORD = /path|route|solution|camino|ruta|路径|路线/;
const MARKS_WORD = /\b(?:keys|exits)$/;
const MOVE_WORDS = /\b(?:right|down|left|up|north|south|east|west|[rdlu])\b/g;

const wordsOf = (text: string): string =>
  (
    text
      .toLowerCase()
      .replace(MOVE_WORDS, '')
      .match(/\p{L}+/gu) ?? []
  ).join(' ');
const lastLineOf = (text: string): string => text.slice(text.lastIndexOf('\n') + 1);
const areTouching = ([a, b]: Point, [c, d]: Point): boolean => Math.abs(a - c) + Math.abs(b - d) <= 1;

function positionsIn(text: string): Position[] {
  const matches = PAIRS.map((pair) => [...text.matchAll(pair)]).reduce((a, b) =>
    b.length > a.length ? b : a,
  );
  let end = 0;
  return matches.map(({ 0: whole, 1: axis = '', 2: first, 4: second, index }) => {
    const gap = text.slice(end, index);
    end = index + whole.length;
    const [a, b] = [Number(first), Number(second)];
    return { point: /^c/i.test(axis) ? [b, a] : [a, b], gap };
  });
}

/** The words that come before most positions, such as "step". */
function usualWords(positions: readonly Position[]): string {
  const middle = wordsOf(positions[positions.length >> 1]?.gap ?? '');
  const count = positions.filter(({ gap }) => wordsOf(gap) === middle).length;
  return count > 1 && count * 2 >= positions.length ? middle : '';
}

/** Other words end a list, so the positions in "From (1, 1) to (5, 5):" are no part of the path below. */
function listsOf(positions: readonly Position[]): Position[][] {
  const usual = usualWords(positions);
  const isUnusual = (words: string): boolean => words !== '' && words !== usual;
  const endsCaption = (before: Position, { gap }: Position): boolean => {
    const name = wordsOf(lastLineOf(before.gap));
    return isUnusual(name) && !PATH_WORD.test(name.split(' ').at(-1)!) && /[:\n]/.test(gap);
  };
  const lists: Position[][] = [];
  for (const [at, position] of positions.entries()) {
    const before = positions[at - 1];
    const words = wordsOf(position.gap);
    const isTitled = isUnusual(words) && (PATH_WORD.test(words) || MARKS_WORD.test(words));
    const goesOn =
      before &&
      !isTitled &&
      (areTouching(before.point, position.point) || !(isUnusual(words) || endsCaption(before, position)));
    if (goesOn) lists.at(-1)!.push(position);
    else lists.push([position]);
  }
  return lists;
}

/** A number in no position, unless the steps are numbered. Skipping it would blame the path for a jump. */
function strayIn(list: readonly Position[]): string | undefined {
  const numbered = list.slice(1).filter(({ gap }) => /\d/.test(gap));
  if (numbered.length === list.length - 1) return undefined;
  return numbered.find(({ gap }) => wordsOf(gap) === '')?.gap;
}

/** The path in whatever a program printed, or why there is no telling. */
export function readPath(printed: string): Point[] | UnreadPath {
  if (printed.length > MAX_PATH_TEXT) return { cause: 'tooLong' };
  const tidy = printed
    .normalize('NFKC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\b(?:np|numpy)\.\w{1,9}\((-?\d{1,9})\)/g, '$1');
  const near = CUT_SHORT.exec(tidy)?.[0];
  if (near) return { cause: 'cutShort', near };
  const hasMaze = (tidy.match(MAZE_ROW) ?? []).length > 2;
  const text = hasMaze ? tidy.replace(MAZE_ROW, '') : tidy;
  const [triple, another] = text.match(TRIPLE) ?? [];
  if (another) return { cause: 'triples', near: triple };

  const positions = positionsIn(text);
  const titleOf = ([first]: readonly Position[]): string => wordsOf(first!.gap);
  const lists = listsOf(positions).filter(
    (list) => (list.length > 1 || positions.length === 1) && !MARKS_WORD.test(titleOf(list)),
  );
  const named = lists.filter((list) => PATH_WORD.test(titleOf(list)));
  const [path, other] = named.length > 0 ? named : lists;
  if (!path) return { cause: hasMaze ? 'maze' : 'noPositions' };
  if (other) return { cause: 'severalLists' };
  const stray = strayIn(path);
  if (stray) return { cause: 'broken', near: /\d[^\n()[\]{}]{0,20}/.exec(stray)![0].replace(/\D+$/, '') };
  // A list of moves gives each position twice.
  return path.map(({ point }) => point).filter((point, at, all) => point.join() !== all[at - 1]?.join());
}
