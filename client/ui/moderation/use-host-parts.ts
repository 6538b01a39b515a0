import { withWords } from '../../state/language.js';
import { type Loading, useLoaded } from '../parts/hooks.js';

/** Only a host needs these, so their code and words are not in the menu's download. */
export function useHostParts(isNeeded: boolean): Loading<typeof import('./parts.js') | undefined> {
  return useLoaded(async () => (isNeeded ? withWords(import('./parts.js')) : undefined), isNeeded);
}
