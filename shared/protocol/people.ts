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

/** Indexes into `SHAPES` and `COLOURS`. */
export interface Look {
  readonly shape: number;
  readonly colour: number;
}

export const EMOTES = ['👋', '😂', '😱', '🔥', '👏', '😭'] as const;

export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 240;

/**
 * One line of plain text. Control characters and direction overrides go, since they could garble whatever is
 * shown or logged next to it. Joiners stay: Persian, Indic scripts and emoji need them.
 */
export function tidyText(text: string): string {
  const tidy = text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .trim();
  return /[^\p{Default_Ignorable_Code_Point}\s]/u.test(tidy) ? tidy : '';
}
