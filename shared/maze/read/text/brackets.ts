import { checkSize, MazeError } from '../../maze.js';
import { isTile } from '../conventions.js';
import { MAX_LINE_LENGTH, tooLarge } from '../limits.js';
import { countLineEnds } from '../lines.js';
import { symbolFor } from '../symbols.js';

/** The values of one row, as they are written. Strings keep their quotes. */
export interface ValueRow {
  readonly values: string[];
  readonly line: number;
}

/** Rows in a program, with their place in its text. */
export interface Literal {
  readonly rows: ValueRow[];
  readonly from: number;
  readonly to: number;
  readonly line: number;
  readonly lastLine: number;
  /** The line of a value that is among the rows and in none of them. */
  readonly strayLine?: number;
  /** Whether these are rows that stand one under another, with no brackets round them all. */
  readonly isLoose?: boolean;
}

const NEW_LINES = /[\r\n][\s,]*/;
const COMMENT = /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/;
/** `maze[5]`, `int[,]` and `[]byte` declare an array and are not part of one. Nor is a key in JSON. */
const NAME = /(?<=\w)(?:\[[\w, +]{0,40}\]){1,2}|\[\]|"[^"\r\n]{0,200}" {0,9}:/;
const VALUE = /"[^"\r\n]*"|'[^'\r\n]*'|[^\s,;[\]{}()"'#/]+/;
const TOKEN = new RegExp(
  `(${NEW_LINES.source}|${COMMENT.source})|(${NAME.source})|(${VALUE.source})|[[\\]{}();]`,
  'g',
);
const MAX_DEPTH = 100;
/** How many tokens that are in no row a program may have. The search ends there. */
const MAX_CODE_TOKENS = 200_000;

const isQuoted = (value: string): boolean => value[0] === '"' || value[0] === "'";
export const symbolIn = (value: string): string => symbolFor(isQuoted(value) ? value.slice(1, -1) : value);
/** A string that holds a whole row, as `"#..#"` does. */
export const isRowString = (value: string): boolean => isQuoted(value) && !isTile(symbolIn(value));

class Bracket {
  /** The brackets directly inside this one that hold only values. */
  readonly rows: ValueRow[] = [];
  /** Those of them that have a name, as in `"start": [1, 1]`. */
  readonly fields: ValueRow[] = [];
  /** Its own values, cut at each new line and each semicolon. */
  readonly runs: ValueRow[] = [];
  isNested = false;
  hasSemicolon = false;
  private run: ValueRow | null = null;

  constructor(
    readonly from: number,
    readonly line: number,
    readonly isNamed: boolean,
    readonly opensLine: boolean,
  ) {}

  add(value: string, line: number): void {
    if (this.run?.line !== line) {
      this.run = { values: [], line };
      checkSize(this.runs.push(this.run), 1);
    }
    checkSize(1, this.run.values.push(value));
  }

  cut(): void {
    this.run = null;
    this.hasSemicolon = true;
  }

  /** The rows of a list of strings, of a MATLAB matrix, or of a flat array that has a line for each. */
  ownRows(isInList: boolean): ValueRow[] {
    const { runs, line } = this;
    const [first] = runs;
    if (!first) return [];
    const values = runs.length === 1 ? first.values : runs.flatMap((run) => run.values);
    if (values.every(isQuoted) && values.some(isRowString) && values.every(({ length }) => length > 3)) {
      return runs.flatMap((run) => run.values.map((value) => ({ values: [value], line: run.line })));
    }
    const isMatrix = this.hasSemicolon || (!isInList && first.values.length > 2);
    return isMatrix ? runs : [{ values, line }];
  }
}

/** Every pair of brackets in a program that holds rows, and every row that stands alone. */
export function* literalsIn(text: string): Generator<Literal> {
  const outside = new Bracket(0, 1, false, false);
  const parents: Bracket[] = [];

  function close(bracket: Bracket, parent: Bracket, to: number, lastLine: number): Literal | null {
    const { from, line, rows, fields, runs, isNamed } = bracket;
    const place = { from, to, line, lastLine };
    if (bracket.hasSemicolon && text[from] !== '[') return null;
    if (bracket.isNested) {
      // As in `[{"row": [0, 1]}, {"row": [1, 0]}]`.
      if (rows.length === 0 && fields.length === 1 && !isNamed) checkSize(parent.rows.push(...fields), 1);
      // As in `{"0": [0, 1, 0], "1": [1, 0, 0], …}`.
      if (rows.length === 0 && fields.length > 2 && fields.every(({ values }) => values.length > 2))
        return { ...place, rows: fields };
      const strayLine = runs.find(({ values }) => values.some((value) => /^["'\d-]/.test(value)))?.line;
      return rows.length > 0 ? { ...place, rows, strayLine } : null;
    }
    const own = bracket.ownRows(parent !== outside && !isNamed && text[parent.from] !== '(');
    const [row] = own;
    if (!row) return null;
    if (own.length > 1) return { ...place, rows: own };
    if (parent !== outside) checkSize((isNamed ? parent.fields : parent.rows).push(row), 1);
    // A pair after some words is a position, as in "Start at (0,1)".
    else if (bracket.opensLine || (row.values.length > 2 && text[from] !== '('))
      return { ...place, rows: own, isLoose: true };
    return null;
  }

  let [line, codeTokens, previous, previousLine] = [1, 0, '', 0];
  let bracket = outside;
  for (const { 0: token, 1: space, 2: name, 3: value, index } of text.matchAll(TOKEN)) {
    const isInRow = bracket !== outside && !bracket.isNested;
    if (token.length > MAX_LINE_LENGTH) throw tooLarge();
    const isData = isInRow && (value !== undefined || (space !== undefined && previousLine === line));
    if (!isData && ++codeTokens > MAX_CODE_TOKENS) return;

    if (space !== undefined) {
      line += countLineEnds(space);
      continue;
    }
    if (value !== undefined) {
      if (isInRow || (bracket !== outside && bracket.runs.length === 0 && /^["'\d]/.test(value)))
        bracket.add(value, line);
    } else if (token === ';') bracket.cut();
    else if (name === undefined && '[{('.includes(token)) {
      bracket.isNested = true;
      if (parents.push(bracket) >= MAX_DEPTH) throw new MazeError('brackets-deep', { line });
      bracket = new Bracket(index, line, /[:=]$/.test(previous), previousLine !== line);
    } else if (name === undefined) {
      const parent = parents.pop();
      const literal = parent && close(bracket, parent, index + 1, line);
      bracket = parent ?? outside;
      if (literal) yield literal;
    }
    previous = token;
    previousLine = line;
  }

  const unclosed = [...parents, bracket].findLast((each) => each !== outside && each.rows.length > 0);
  if (unclosed) throw new MazeError('bracket-unclosed', { line: unclosed.line });
}
