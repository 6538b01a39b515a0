export const SHAPES = [
  'circle',
  'square',
  'triangle',
  'diamond',
  'star',
  'hexagon',
  'heart',
  'cross',
] as const;
export const COLOURS = ['cyan', 'lime', 'pink', 'orange', 'violet', 'blue', 'mint', 'white'] as const;

export const EMOTES = ['wave', 'laugh', 'gasp', 'fire', 'cheer', 'cry'] as const;
export type EmoteName = (typeof EMOTES)[number];

/** How many may play on one screen, and how many of those who have shared it a browser remembers. */
export const PLAYERS_PER_SCREEN = 4;
export const SOFA_REGULARS = 8;

export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 240;

/** Every kind of space, and the letters that draw as one. The narrow no-break space stays: Mongolian words hold it. */
const BLANKS = /(?:[^\S\u202F]|[\u2800\u3164\uFFA0\u{1D159}])+/gu;

/**
 * One line of plain text. Control characters and direction overrides go, since they could garble whatever is
 * shown or logged next to it. Joiners stay: Persian, Indic scripts and emoji need them.
 */
export function tidyText(text: string): string {
  const tidy = text
    .replace(BLANKS, ' ')
    .replace(/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '')
    // A tower of accents would reach into the lines around it. A script's own marks come in longer runs than
    // accents do: five in an everyday Burmese word, and eight in some Tibetan.
    .replace(/(\p{Script=Inherited}{4})\p{Script=Inherited}+/gu, '$1')
    .replace(/(\p{M}{12})\p{M}+/gu, '$1')
    .trim();
  return /[^\p{Default_Ignorable_Code_Point}\p{M}\s]/u.test(tidy) ? tidy : '';
}
