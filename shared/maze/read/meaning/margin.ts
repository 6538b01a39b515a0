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
    return { groups: match.slice(1), line: spanned[0]!.number };
  }

  /** One note for each run of unused lines. A line of nothing but brackets and commas loses nothing. */
  skipped(): Fault[] {
    const runs: Line[][] = [[]];
    this.lines.forEach((line, at) => {
      const isUsed = this.used.has(line.number);
      const isBreak = isUsed || this.lines[at - 1]?.number !== line.number - 1;
      if (isBreak && runs.at(-1)!.length > 0 && runs.length < MOST_NOTES) runs.push([]);
      if (!isUsed && /[^\s,;[\]{}()]/.test(line.text)) runs.at(-1)!.push(line);
    });
    return runs
      .filter((run) => run.length > 0)
      .map((run) => ({
        code: run.length === 1 ? 'line-skipped' : 'lines-skipped',
        values: { line: run[0]!.number, last: run.at(-1)!.number, text: quote(run[0]!.text.trim()) },
      }));
  }
}
