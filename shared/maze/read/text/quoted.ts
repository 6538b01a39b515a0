import { linesOf } from '../lines.js';
import type { Line } from '../symbols.js';

/** A line that is one piece of a longer string, as `maze = "#..#\n" +` is. */
const PIECE = /^\s*(?:\w[\w ]{0,60}\+?= ?\(?|\+ ?)?(["'])([^"'\\]*)(\\n)?\1[\s+,;)\\]*$/;
const LEAST_ROWS = 3;

/** The rows of a string that a program builds line by line, and the rest of the program. Null if it has no such string. */
export function quotedRows(text: string): Record<'rows' | 'beside', Line[]> | null {
  if (!/\\n["']/.test(text)) return null;
  const lines = linesOf(text);
  const pieces = lines.map((line) => {
    const [, , row, end] = PIECE.exec(line.text) ?? [];
    return row === undefined ? null : { text: row, number: line.number, endsRow: end !== undefined };
  });
  const from = pieces.findIndex((piece) => piece?.endsRow);
  let to = from;
  while (pieces[to]?.endsRow) to++;
  // The last row needs no line end.
  if (pieces[to]) to++;
  if (from < 0 || to - from < LEAST_ROWS) return null;
  const rows = pieces.slice(from, to).filter((piece) => piece !== null);
  return { rows, beside: [...lines.slice(0, from), ...lines.slice(to)] };
}
