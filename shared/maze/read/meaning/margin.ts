import type { Fault } from '../../fault.js';
import { type Line, quote, type SymbolGrid } from '../symbols.js';

/** Only this much of a line, and of all the lines, is searched for what they state. */
const SEARCHED = { line: 2000, all: 200_000 };
const MOST_NOTES = 20;

/** The lines beside a grid. It keeps track of those that turn out to say something, so that the rest can be named. */
export class Margin {
  readonly lines: readonly Line[];
  private readonly used: Set<number>;
  private readonly text: string;

  constructor({ beside = [], sharedLines }: SymbolGrid) {
    this.lines = beside;
    this.used = new Set(sharedLines);
    const texts = beside.map(({ text }) => text.slice(0, SEARCHED.line).replace(/\s+/g, ' '));
    this.text = texts.join('\n').slice(0, SEARCHED.all);
  }

  use(line: number): void {
    this.used.add(line);
  }

  /** The first match, which may run over several lines, with the number of the line on which it begins. */
  find(pattern: string): { groups: string[]; line: number } | null {
    // Compiling a pattern costs more than reading a small maze.
    const match = this.text.trim() === '' ? null : new RegExp(pattern, 'imu').exec(this.text);
    if (!match) return null;
    const first = this.text.slice(0, match.index).split('\n').length - 1;
    const spanned = this.lines.slice(first, first + match[0].split('\n').length);
    for (const { number } of spanned) this.use(number);
    return spanned[0] ? { groups: match.slice(1), line: spanned[0].number } : null;
  }

  /** One note for each run of unused lines. A line of nothing but brackets and commas needs none. */
  skipped(): Fault[] {
    const runs: { first: Line; last: Line }[] = [];
    let isNewRun = true;
    for (const [at, line] of this.lines.entries()) {
      const isUsed = this.used.has(line.number);
      isNewRun ||= isUsed || this.lines[at - 1]?.number !== line.number - 1;
      if (isUsed || !/[^\s,;[\]{}()]/.test(line.text)) continue;
      const run = runs.at(-1);
      if (run && (!isNewRun || runs.length === MOST_NOTES)) run.last = line;
      else runs.push({ first: line, last: line });
      isNewRun = false;
    }
    return runs.map(({ first, last }) => ({
      code: first === last ? 'line-skipped' : 'lines-skipped',
      values: { line: first.number, last: last.number, text: quote(first.text.trim()) },
    }));
  }
}
