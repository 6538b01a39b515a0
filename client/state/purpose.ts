import { LADDER } from '../../shared/ladder.js';
import { recall, remember } from './storage.js';

/** What this tab opened a room for. A solo race skips the lobby, and a number is a stage of the ladder. */
export type Purpose = 'party' | 'solo' | number;

export function rememberPurpose(code: string, purpose: Purpose): void {
  remember('sessionStorage', `purpose.${code}`, purpose);
}

export function recallPurpose(code: string): Purpose {
  const purpose = recall('sessionStorage', `purpose.${code}`);
  return purpose === 'solo' || (typeof purpose === 'number' && purpose in LADDER) ? purpose : 'party';
}
