import { inEnglish } from '../maze.js';
import type { Reading } from './meaning/interpret.js';
import { MEANINGS, quote } from './symbols.js';

/** What the library and the command line say of how a maze was read. */
export function notesInEnglish({ assumed, notes }: Reading): string[] {
  return [...Object.values(assumed), ...notes].map(inEnglish);
}

export function legendInEnglish({ legend }: Reading): string {
  const used = MEANINGS.filter((meaning) => legend[meaning].length > 0);
  return `Legend: ${used.map((meaning) => `${meaning} ${legend[meaning].map(quote).join(' ')}`).join(', ')}`;
}
