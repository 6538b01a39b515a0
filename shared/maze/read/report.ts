import { inEnglish } from '../english-faults.js';
import { FEATURES_IGNORED } from '../features.js';
import type { Reading } from './interpret.js';
import { legendParts } from './legend.js';

/** What the library and the command line say of how a maze was read. */
export function notesInEnglish({ assumed, features, notes }: Reading): string[] {
  return [
    ...Object.values(assumed).map(inEnglish),
    ...(features.size > 0 ? [FEATURES_IGNORED] : []),
    ...notes.map(inEnglish),
  ];
}

export function legendInEnglish({ legend }: Reading): string {
  return `Legend: ${legendParts(legend)
    .map((part) => part.join(' '))
    .join(', ')}`;
}
