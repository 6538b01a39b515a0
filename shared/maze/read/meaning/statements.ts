import { inTwos } from '../../../base/lists.js';
import type { Fault } from '../../fault.js';
import type { Point } from '../../grid.js';
import { MazeError } from '../../maze.js';
import type { Meanings } from '../legend.js';
import { Margin } from './margin.js';
import { BLANK, type SymbolGrid } from '../symbols.js';

export interface StatedEnd {
  readonly point: Point;
  readonly line: number;
  /** Whether the file says which number is the row. */
  readonly hasAxes?: boolean;
}

/** What the text beside a grid says of it. */
export interface Statements {
  readonly start?: StatedEnd;
  readonly exit?: StatedEnd;
  /** Every exit, where they are listed and `exit` is one of them. */
  readonly exits?: readonly StatedEnd[];
  readonly meanings: Meanings;
  /** They include one for each run of lines that was skipped. */
  readonly notes: Fault[];
}

const NAMES = {
  start: 'start|begin|entry|entrance|source|src',
  exit: 'exit|end|goal|finish|target|dest',
  wall: 'wall|block|blocked|obstacle|barrier',
  open: 'open|path|passage|free|empty|floor|road|walkable|corridor',
  rows: 'height|rows',
  cols: 'width|cols|columns',
};

/** The numbers on a line that holds nothing else, such as `5 5` or `(0, 1)`. */
export function bareNumbers(text: string): number[] | null {
  const isBare = text.length < 200 && /^[\s,;"(]*\d{1,4}(?:[\s,;"x×()]+\d{1,4}){0,5}[\s,;")]*$/i.test(text);
  const numbers = isBare && text.match(/\d+/g)?.map(Number);
  // 0,1,2,3 is the row of column labels that pandas writes.
  return numbers && !numbers.join().startsWith('0,1,2,3') ? numbers : null;
}

/** A drawing's size may be given in cells. */
const agrees = ({ thinWalls }: SymbolGrid, stated: number, tiles: number): boolean =>
  stated === tiles || (thinWalls !== undefined && stated * 2 + 1 === tiles);

/** As in `"width": 9` or `rows 7`. Not `WIDTH = 800`, which in a program is the size of its window. */
function checkNamedSize(grid: SymbolGrid, margin: Margin): void {
  for (const side of ['rows', 'cols'] as const) {
    const found = margin.find(String.raw`(?:^ ?|")(${NAMES[side]})"? ?[: ] ?"?(\d{1,9})\b`);
    if (!found || agrees(grid, Number(found.groups[1]), grid[side])) continue;
    const values = { line: found.line, stated: found.groups.join(' '), height: grid.rows, width: grid.cols };
    throw new MazeError('side-differs', values);
  }
}

/** Lines of bare numbers give the size, then the start and the exit. One position alone could be either end, so it is skipped. */
function bareEnds(grid: SymbolGrid, margin: Margin): StatedEnd[] {
  const { rows, cols, lines, thinWalls } = grid;
  const top = lines[0]!;
  let depth = 0;
  const numbers = margin.lines.flatMap(({ text, number: line }) => {
    // Indented JSON has a line for each number of its other fields.
    depth += text.split(/[[{]/).length - text.split(/[\]}]/).length;
    return ((depth <= 0 && bareNumbers(text)) || []).map((value) => ({ value, line }));
  });
  // A contest's input opens with its number of cases, which is no size.
  const [first, second] = numbers;
  const isCount = first?.value === 1 && first.line < top && first.line !== second?.line;
  if (isCount && Math.min(rows, cols) > 1 && numbers.length % 2 === 1) numbers.shift();
  const above = numbers.filter(({ line }) => line < top);
  const [a = 0, b = a] = above.map(({ value }) => value);
  const isSize = (height: number, width: number): boolean =>
    agrees(grid, height, rows) && agrees(grid, width, cols);
  const isHeightAlone = above.length % 2 === 1 && above[0]?.line !== above[1]?.line && agrees(grid, a, rows);
  const size = numbers.splice(
    0,
    above.length > 1 && (isSize(a, b) || isSize(b, a)) ? 2 : Number(isHeightAlone),
  );

  // In a drawing a position could count cells or characters, unless the size has shown which.
  const isInCells = thinWalls === 'masks' || (size.length > 0 && a !== rows && a !== cols);
  const areInside = numbers.every(({ value }, at) => value < (at % 2 ? cols : rows));
  const areEnds = numbers.length === 4 && (thinWalls ? isInCells : size.length > 0 || areInside);
  if (above[0] && size.length === 0 && !areEnds) {
    throw new MazeError('size-differs', { line: above[0].line, a, b, height: rows, width: cols });
  }
  const ends = areEnds ? numbers.splice(0) : [];
  for (const { line } of [...size, ...ends]) if (line !== numbers[0]?.line) margin.use(line);
  const place = (value: number): number => (thinWalls ? value * 2 + 1 : value);
  return inTwos(ends).map(([row, col]) => ({ point: [place(row.value), place(col.value)], line: row.line }));
}

/** As in `"start": [1, 2]`, `Start at (1,2)`, `goal = {x: 2, y: 1}` or `endRow = 1, endCol = 2`. */
function namedEnd(margin: Margin, names: string): StatedEnd | undefined {
  const name = String.raw`(?:${names})(?:ing|ination)?[_ ]?(?:p|pt|pos|position|point|cell|node|coords?|loc|location)?["']?`;
  const link = String.raw`(?: (?:is|at)){0,2}[\s:=,;]{0,4}(?:new )?(?:Point|Pair)?["']?[\s[({]{0,4}`;
  const number = String.raw`(?:["']?(?:(?:${names})_?)?(x|y|r|c|row|col|column)["']? ?[:=] ?)?["']?(-?\d{1,9})(?:\.0+)?["']?`;
  const lead = String.raw`(?<![\p{L}\d])(?:${name}${link}|(?=(?:${names})_?[xyrc]))`;
  const found = margin.find(String.raw`${lead}${number}[\s,;]{1,4}${number}(?!\.?\d)`);
  if (!found) return undefined;
  const [firstAxis = '', first, , second] = found.groups;
  const point: Point = /^[xc]/i.test(firstAxis)
    ? [Number(second), Number(first)]
    : [Number(first), Number(second)];
  return { point, line: found.line, hasAxes: firstAxis !== '' };
}

/** As in `exits = [(1, 2), (3, 4)]`. Such a list counts only if it has the exit that is named, which shows that they count alike. */
function listedExits(margin: Margin, exit: StatedEnd): StatedEnd[] | undefined {
  const pair = String.raw`[[({]\d{1,4}, ?\d{1,4}[\])}],? ?`;
  const named = String.raw`[[({]${exit.point[0]}, ?${exit.point[1]}[\])}],? ?`;
  const found = margin.find(
    String.raw`\bexits[\d[\]"']{0,12} ?[:=] ?[[{]((?:${pair}){0,99}${named}(?:${pair}){0,99})[\]}]`,
  );
  if (!found) return undefined;
  return inTwos(found.groups[0]!.match(/\d+/g)!.map(Number)).map((point) => ({ point, line: found.line }));
}

/** Whether the positions are x,y. That is the habit with wall masks, and elsewhere it shows when only x,y fits the grid. */
function areColumnFirst({ rows, cols, thinWalls }: SymbolGrid, ends: readonly StatedEnd[]): boolean {
  const fit = (height: number, width: number, base: number): boolean =>
    ends.every(({ point: [a, b] }) => a >= base && b >= base && a < height + base && b < width + base);
  if (ends.length === 0 || ends.some(({ hasAxes }) => hasAxes) || !fit(cols, rows, 0)) return false;
  return thinWalls === 'masks' || !(fit(rows, cols, 0) || fit(rows, cols, 1));
}

/** As in `1 = wall` or `0 is a path`. A symbol that is said to be both is left to the grid. */
function namedMeanings({ symbols }: SymbolGrid, margin: Margin): Meanings {
  const meanings: Meanings = new Map();
  for (const symbol of symbols.filter((each) => each !== BLANK && each.length < 20)) {
    const escaped = Array.from(symbol, (char) => `\\u{${char.codePointAt(0)!.toString(16)}}`).join('');
    // `# - walls are added later` is a comment, so only a number can take a dash or a colon.
    const verbs = `=|[-=]>|is|are|means?|represents?|denotes?|indicates?${/^\d$/.test(symbol) ? '|for|:|-' : ''}`;
    const [meaning, another] = (['wall', 'open'] as const).filter((each) =>
      margin.find(
        String.raw`(?<![^\s(,;:])["']?${escaped}["']?s? ?(?:${verbs}) ?(?:an? |the )?(?:${NAMES[each]})s?\b`,
      ),
    );
    if (meaning && !another) meanings.set(symbol, meaning);
  }
  return meanings;
}

/** Throws if a stated size does not agree with the grid. */
export function readStatements(grid: SymbolGrid): Statements {
  const margin = new Margin(grid);
  checkNamedSize(grid, margin);
  const named = (end: 'start' | 'exit'): StatedEnd | undefined =>
    grid.thinWalls ? undefined : namedEnd(margin, NAMES[end]);
  const [start = named('start'), exit = named('exit')] = bareEnds(grid, margin);
  const meanings = namedMeanings(grid, margin);
  const ends = [start, exit].filter((end) => end !== undefined);
  if (!areColumnFirst(grid, ends)) {
    const exits = exit && listedExits(margin, exit);
    return { start, exit, exits, meanings, notes: margin.skipped() };
  }
  const turned = (end?: StatedEnd): StatedEnd | undefined =>
    end && { ...end, point: [end.point[1], end.point[0]] };
  const notes: Fault[] = [{ code: 'read-as-x-y' }, ...margin.skipped()];
  return { start: turned(start), exit: turned(exit), meanings, notes };
}
