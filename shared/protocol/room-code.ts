/** No vowels, so a code is never a word, and no digits to mistake for letters. */
export const CODE_LETTERS = 'BCFGHJKLMQRTWXYZ';
export const CODE_LENGTH = 6;

/** A code as typed or pasted, in any case, with spaces or dashes, or as a whole invite link. */
export function normaliseCode(text: string): string {
  const code = /\/r\/([^/?#]+)/.exec(text)?.[1] ?? text;
  return code.replace(/[\s-]/g, '').toUpperCase();
}
