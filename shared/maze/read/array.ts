import { MAX_SIDE, checkSize, MazeError } from '../maze.js';
import { cellFor, type CellRow, isTerrain, toCellRow } from './cells.js';

const COMMENT = /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/;
const STRING = /"[^"\n]*"|'[^'\n]*'/;
/** `maze[5]` and `int[,]` declare an array and are not part of one. */
const SUBSCRIPT = /(?<=\w)(?:\[[\w, ]{0,40}\]){1,2}/;
const TOKEN = new RegExp(
  [STRING.source, COMMENT.source, SUBSCRIPT.source, /[[\]{}()\n]|[^\s,;[\]{}()"'#/]+/.source].join('|'),
  'g',
);
const MAX_DEPTH = 16;

interface Bracket {
  readonly line: number;
  readonly symbols: string[];
  /** The innermost brackets directly inside this one. */
  readonly rows: CellRow[];
  nested: boolean;
  isCall: boolean;
}

export function looksLikeArray(text: string): boolean {
  return /[[{(]\s*(?:(?:\/\/|#).{0,200}\n\s*)?(?:[01](?:\.0*)?\s*[,\s\]}]|["'][#X*%█. 01SA]|true|false)/i.test(
    text,
  );
}

/** A list of strings holds a row in each. Otherwise the brackets are one row. */
function rowsIn({ symbols, line }: Bracket, firstRow: number): CellRow[] {
  const unquoted = symbols.map((symbol) => (/^["']/.test(symbol) ? symbol.slice(1, -1) : symbol));
  if (symbols.every((symbol) => /^["']...+$/.test(symbol)) && !unquoted.every((each) => cellFor(each))) {
    return unquoted.map((text, row) => toCellRow(Array.from(text), firstRow + row, line + row));
  }
  return [toCellRow(unquoted, firstRow, line)];
}

/** An array literal from C, C++, C#, Python or JSON, with whatever declaration and comments came along. */
export function readArray(text: string): CellRow[] {
  const open = (line: number, isCall: boolean): Bracket => ({
    line,
    symbols: [],
    rows: [],
    nested: false,
    isCall,
  });
  const outside = open(1, false);
  const stack = [outside];
  const tables: Bracket[] = [];
  const loose: Bracket[] = [];
  let line = 1;

  const close = (): void => {
    if (stack.length === 1) throw new MazeError('bracket-unopened', { line });
    const bracket = stack.pop()!;
    const parent = stack.at(-1)!;
    if (bracket.rows.length > 0) tables.push(bracket);
    if (bracket.nested || bracket.isCall || bracket.symbols.length === 0) return;
    if (parent === outside) checkSize(loose.push(bracket), 1);
    else parent.rows.push(...rowsIn(bracket, parent.rows.length));
  };

  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const bracket = stack.at(-1)!;
    if (token === '\n') line++;
    else if (token.startsWith('/*')) line += token.split('\n').length - 1;
    else if (/^(\/\/|#|\[.)/.test(token)) continue;
    else if ('[{('.includes(token)) {
      bracket.nested = true;
      stack.push(open(line, token === '(' && /\w/.test(text[index - 1] ?? '')));
      if (stack.length > MAX_DEPTH) throw new MazeError('brackets-deep', { line });
    } else if (']})'.includes(token)) close();
    else if (bracket !== outside && !bracket.nested && bracket.symbols.push(token) > MAX_SIDE) {
      checkSize(1, bracket.symbols.length);
    }
  }

  if (stack.length > 1) {
    throw new MazeError('bracket-unclosed', { line: stack.at(-1)!.line });
  }
  if (tables.length > 1) {
    const [first, second] = tables.map((table) => table.line);
    throw new MazeError('two-arrays', { first: first!, second: second! });
  }
  return tables[0]?.rows ?? looseRows(loose);
}

/** Rows printed one under another with no brackets round them all, or one list of strings. */
function looseRows(brackets: readonly Bracket[]): CellRow[] {
  const rows: CellRow[] = [];
  for (const bracket of brackets) {
    const isRow = bracket.symbols.some((symbol) => /^["']/.test(symbol) || isTerrain(cellFor(symbol)));
    if (isRow) rows.push(...rowsIn(bracket, rows.length));
  }
  if (rows.length === 1) throw new MazeError('flat-array');
  return rows;
}
