import type { Hello } from '../../shared/protocol/requests.js';
import { reloadFromServer } from './offline/cache.js';
import { preferences } from './preferences.js';
import { recall, remember } from './storage.js';

const RELOAD_GAP_MS = 15_000;

export const BUILD = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content ?? '';

/** Such a server shows nobody's own name, so no page asks for one. */
export const IS_CLASSROOM_SERVER = document.querySelector('meta[name=classroom]') !== null;

export type Greeting = Pick<Hello, 'build' | 'profile'>;

/** What every connection of this browser says as it arrives. */
export function greeting(): Greeting {
  return { build: BUILD, profile: preferences.profile.peek() };
}

/** Once only: if a cache keeps serving the old page, the player is told instead of being caught in a loop. */
export function reloadForNewBuild(): void {
  if (Math.abs(Date.now() - Number(recall('sessionStorage', 'reloadedAt'))) < RELOAD_GAP_MS) return;
  remember('sessionStorage', 'reloadedAt', Date.now());
  reloadFromServer();
}
