import { withWords } from '../../state/language.js';
import { useLoaded } from '../parts/hooks.js';

type GroupParts = typeof import('./parts.js');

/** A newcomer has no kept room, so its code and words are not in the menu's download. */
export function useGroupParts(isNeeded: boolean): GroupParts | undefined {
  return useLoaded(async () => (isNeeded ? withWords(import('./parts.js')) : undefined), isNeeded).value;
}
