import { linesOf } from '../lines.js';
import type { Line } from '../symbols.js';

/** A line that is one piece of a longer string, as `maze = "#..#\n" +` is. */
const PIECE = /^\s*(?:\w[\w ]{0,60}\+?= ?\(?|\+ ?)?(["'])([^"'\\]*)(\\n)?\1[\s+,;)\\]*$/;
const LEAST_ROWS = 3;

/** The rows of a string that a program builds line by line, and the rest of the program. Null if it has no such string. */
export function quotedRows(text: string): Record<'rows' | 'beside', Line[]> | null {
  if (!/\\n["']/.test(text)) return null;
  const lines = linesOf(text);
  const pieces = lines.map((line) => PIECE.exec(line.text));
  const endsRow = (at: number): boolean => pieces[at]?.[3] !== undefined;
  const from = lines.findIndex((_, at) => endsRow(at));
  let to = from;
  while (endsRow(to)) to++;
  // The last row needs no line end.
  if (pieces[to]) to++;
  if (from < 0 || to - from < LEAST_ROWS) return null;
  const rows = lines.slice(from, to).map(({ number }, at) => ({ number, text: pieces[from + at]![2]! }));
  return { rows, beside: [...lines.slice(0, from), ...lines.slice(to)] };
}
