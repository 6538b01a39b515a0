const WORDS = ['path', 'seen', 'dash', 'power', 'often'] as const;
type Word = (typeof WORDS)[number];

/** The text that followed each word that the program said. */
export type Answer = { readonly path: string } & Partial<Readonly<Record<Word, string>>>;

/** A line's word and the rest of it. Null for any other line, such as a learner's own notes. */
export function readLine(line: string): [Word, string] | null {
  const [, first = '', rest = ''] = /^\s*([a-z_]+)(.*)$/is.exec(line) ?? [];
  const word = WORDS.find((each) => each === first.toLowerCase());
  return word ? [word, rest] : null;
}
