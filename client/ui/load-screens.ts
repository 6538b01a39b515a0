import { withWords } from '../state/language.js';

export type LaterScreens = typeof import('./later-screens.js');

export function loadScreens(): Promise<LaterScreens> {
  return withWords(import('./later-screens.js'));
}
