import { MAX_LINE_LENGTH, MAX_LINES, tooLarge } from './limits.js';
import type { Line } from './symbols.js';

const LINES_SAMPLED = 60;
/** Enough of a line to tell what it is. */
export const SAMPLED_LENGTH = 400;

export function linesOf(text: string, firstNumber = 1): Line[] {
  const texts = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (texts.length > MAX_LINES || texts.some(({ length }) => length > MAX_LINE_LENGTH)) throw tooLarge();
  return texts.map((each, at) => ({ text: each, number: firstNumber + at }));
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) count++;
  }
  return count;
}

export const isEmpty = ({ text }: Line): boolean => text.trim() === '';

/** Lines from all over the file, so that neither a long heading nor a large maze decides the cost. */
export function sampleOf(lines: readonly Line[]): Line[] {
  const filled = lines.filter((line) => !isEmpty(line));
  // An odd step meets both the rows of posts and the rows between them.
  const step = Math.ceil(filled.length / LINES_SAMPLED) | 1;
  return filled.filter((_, at) => at % step === 0);
}
