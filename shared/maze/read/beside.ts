import type { Fault } from '../fault.js';
import type { Point } from '../grid.js';
import { MazeError } from '../maze.js';
import type { Meaning, Meanings } from './legend.js';
import { type Line, quote, type SymbolGrid } from './symbols.js';

export interface StatedEnd {
  readonly point: Point;
  readonly line: number;
}

/** What the text round a grid says of it. */
export interface Statements {
  readonly start?: StatedEnd;
  readonly exit?: StatedEnd;
  readonly meanings: Meanings;
  /** Names every line that says none of this. */
  readonly skipped: Fault[];
}

/** Only this much of a line is searched for what it states. */
const SEARCHED_LENGTH = 2000;
const END_NAMES = {
  start: 'start|begin|entry|entrance|source|src',
  exit: 'exit|end|goal|finish|target|dest',
};
const TERRAIN_NAMES: Partial<Record<Meaning, string>> = {
  wall: 'wall|block(?:ed)?|obstacle|barrier',
  open: 'open|path|passage|free|empty|floor|road|walkable|corridor',
};

/** The numbers on a line that holds nothing else, such as `5 5` or `(0, 1)`. */
export function bareNumbers(text: string): number[] | null {
  const isBare = text.length < 200 && /^[\s,;"(]*\d{1,4}(?:[\s,;"x×()]+\d{1,4}){0,5}[\s,;")]*$/i.test(text);
  const numbers = isBare ? text.match(/\d+/g)!.map(Number) : null;
  // pandas heads its columns so.
  return numbers?.join().startsWith('0,1,2,3') ? null : numbers;
}

/** Reads the lines beside one grid, and keeps track of those that it has used. */
class Margin {
  private readonly used: Set<number>;
  private readonly lines: readonly Line[];
  private readonly text: string;

  constructor(private readonly grid: SymbolGrid) {
    this.used = new Set(grid.sharedLines);
    this.lines = grid.beside ?? [];
    this.text = this.lines.map(({ text }) => text.slice(0, SEARCHED_LENGTH).replace(/\s+/g, ' ')).join('\n');
  }

  /** The first match, which may run over several lines, with the number of the line on which it begins. */
  find(pattern: string): { groups: string[]; line: number } | null {
    const match = new RegExp(pattern, 'imu').exec(this.text);
    if (!match) return null;
    const first = this.text.slice(0, match.index).split('\n').length - 1;
    const spanned = this.lines.slice(first, first + match[0].split('\n').length);
    for (const { number } of spanned) this.used.add(number);
    return { groups: match.slice(1), line: spanned[0]!.number };
  }

  /** A drawing's size may be given in cells. */
  fits(stated: number, tiles: number): boolean {
    return stated === tiles || (this.grid.isThin === true && stated * 2 + 1 === tiles);
  }

  checkNamedSize(): void {
    const { rows, cols } = this.grid;
    for (const [names, tiles] of [
      ['height|rows', rows],
      ['width|cols|columns', cols],
    ] as const) {
      const found = this.find(`(?:^ ?|")(${names})"? ?[: ] ?(\\d{1,9})\\b`);
      if (found && !this.fits(Number(found.groups[1]), tiles)) {
        const stated = found.groups.join(' ');
        throw new MazeError('side-differs', { line: found.line, stated, height: rows, width: cols });
      }
    }
  }

  /** Lines of bare numbers give the size, then the start and the exit. Either part may be left out. */
  bareEnds(): [start: StatedEnd, exit: StatedEnd] | [] {
    const { rows, cols, lines } = this.grid;
    const numbers = this.lines.flatMap(({ text, number: line }) =>
      (bareNumbers(text) ?? []).map((value) => ({ value, line })),
    );
    const above = numbers.filter(({ line }) => line < lines[0]!);
    const [a = 0, b = a] = above.map(({ value }) => value);
    const fitsBoth = (this.fits(a, rows) && this.fits(b, cols)) || (this.fits(a, cols) && this.fits(b, rows));
    const isAlone = above[0]?.line !== above[1]?.line && above.length % 2 === 1;
    const sizeLength = above.length > 1 && fitsBoth ? 2 : Number(isAlone && this.fits(a, rows));
    const rest = numbers.slice(sizeLength);
    const isInCells = sizeLength > 0 && a !== rows && a !== cols;
    const areEnds =
      rest.length === 4 &&
      (!this.grid.isThin || isInCells) &&
      (sizeLength > 0 || rest.every(({ value }, at) => value < (at % 2 ? cols : rows)));
    if (above.length > 0 && sizeLength === 0 && !areEnds) {
      throw new MazeError('size-differs', { line: above[0]!.line, a, b, height: rows, width: cols });
    }
    for (const { line } of numbers) this.used.add(line);
    if (!areEnds) for (const { line } of rest) this.used.delete(line);
    const endAt = (at: number): StatedEnd => this.endAt(rest[at]!.value, rest[at + 1]!.value, rest[at]!.line);
    return areEnds ? [endAt(0), endAt(2)] : [];
  }

  /** As in `"start": [1, 2]`, `Start at (1,2)` or `goal = {x: 2, y: 1}`. */
  namedEnd(names: string): StatedEnd | undefined {
    const axis = String.raw`(?:["']?(?:(?:${names})_?)?(x|y|r|c|row|col|column)["']? ?[:=] ?)?(-?\d{1,9})`;
    const lead = String.raw`(?<![\p{L}\d])(?:${names})(?:ing|ination)?[_ ]?(?:pos|position|point|cell|node)?["']?`;
    const link = String.raw`(?: (?:is|at)){0,2}[\s:=,;]{0,4}(?:new )?(?:Point|Pair)?[\s[({]{0,4}`;
    if (this.grid.isThin) return undefined;
    const found = this.find(
      String.raw`(?:${lead}${link}|(?=(?:${names})_?[xyrc]))${axis}[\s,;]{1,4}${axis}\b`,
    );
    if (!found) return undefined;
    const [firstAxis = '', first, , second] = found.groups;
    const [row, col] = /^[xc]/i.test(firstAxis) ? [second, first] : [first, second];
    return this.endAt(Number(row), Number(col), found.line);
  }

  /** As in `1 = wall`, `0 is a path` or `WALL = '#'`. A symbol said to be both is left to the grid. */
  meanings(): Meanings {
    const said = this.grid.symbols.flatMap((symbol) => {
      const name = String.raw`(?<![^\s(,;:])["']?${symbol.replace(/[^\p{L}\d]/gu, (char) => `\\u{${char.codePointAt(0)!.toString(16)}}`)}["']?`;
      const link = String.raw`s? ?(?:=|[-=]>|is|are|means?|represents?|denotes?|indicates?|for${/\d/.test(symbol) ? '|:|-' : ''}) ?(?:an? |the )?`;
      const found = (['wall', 'open'] as const).filter(
        (meaning) => symbol !== ' ' && this.find(String.raw`${name}${link}(?:${TERRAIN_NAMES[meaning]})s?\b`),
      );
      return found.length === 1 ? [[symbol, found[0]!] as const] : [];
    });
    return new Map(said);
  }

  /** One note for each run of lines. A line of nothing but brackets and commas loses nothing. */
  skipped(): Fault[] {
    const runs: Line[][] = [];
    let previous: number | undefined;
    for (const line of this.lines) {
      const isSkipped = !this.used.has(line.number) && /[^\s,;[\]{}()]/.test(line.text);
      const isBroken = previous !== line.number - 1 || this.used.has(line.number);
      if (isBroken && runs.at(-1)?.length !== 0) runs.push([]);
      if (isSkipped) runs.at(-1)!.push(line);
      previous = line.number;
    }
    return runs
      .filter((run) => run.length > 0)
      .map((run) => ({
        code: run.length === 1 ? 'line-skipped' : 'lines-skipped',
        values: { line: run[0]!.number, last: run.at(-1)!.number, text: quote(run[0]!.text.trim()) },
      }));
  }

  private endAt(row: number, col: number, line: number): StatedEnd {
    return { point: this.grid.isThin ? [row * 2 + 1, col * 2 + 1] : [row, col], line };
  }
}

/** Throws if a stated size does not agree with the grid. */
export function readStatements(grid: SymbolGrid): Statements {
  const margin = new Margin(grid);
  margin.checkNamedSize();
  const [start = margin.namedEnd(END_NAMES.start), exit = margin.namedEnd(END_NAMES.exit)] =
    margin.bareEnds();
  return { start, exit, meanings: margin.meanings(), skipped: margin.skipped() };
}
