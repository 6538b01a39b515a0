/** No vowels, so a code is never a word, and no digits to mistake for letters. */
export const CODE_LETTERS = 'BCFGHJKLMQRTWXYZ';
export const CODE_LENGTH = 6;

/** It begins the code of a room that runs on the player's own device. Its vowels keep those apart from a server's. */
export const LOCAL_PREFIX = 'LOCAL';

export const isLocalCode = (code: string): boolean => code.startsWith(LOCAL_PREFIX);

const WHOLE_CODE = new RegExp(`(?<![A-Z\\d])[${CODE_LETTERS}]{${CODE_LENGTH}}(?![A-Z\\d])`);

/** A code as typed or pasted: in any case, with spaces or dashes, or in a link however a chat app wrapped it. */
export function normaliseCode(text: string): string {
  // A redirect escapes the link's slashes, and may do so twice. No other escape stands for part of a code.
  const plain = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/%(25)*2F/g, '/')
    .replace(/%(25)*[\dA-F]{2}/g, ' ');
  const afterPath = plain.split('/R/').at(-1)!;
  return WHOLE_CODE.exec(afterPath)?.[0] ?? afterPath.replace(/[/?#&].*/s, '').replace(/[^\p{L}\d]/gu, '');
}
