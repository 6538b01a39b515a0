import { tidyText } from '../../shared/protocol/people.js';

const QUOTED_LETTERS = 40;
const WORDS = ['path', 'seen', 'dash', 'power', 'often'] as const;
type Word = (typeof WORDS)[number];

/** The text that followed each word that the program said. */
export type Answer = { readonly path: string } & Partial<Readonly<Record<Word, string>>>;

/** A line's word and the rest of it. Null for any other line, such as a learner's own "Path found!". */
export function readLine(line: string): [Word, string] | null {
  const [, first = '', rest = ''] = /^\s*([a-z_]+)(.*)$/s.exec(line) ?? [];
  const word = WORDS.find((each) => each === first);
  return word ? [word, rest] : null;
}

/** The start of what a program printed, made safe for a terminal. */
export function quoted(line: string): string {
  return `"${tidyText(line.trim().slice(0, QUOTED_LETTERS))}"`;
}
