import { MAX_RACERS } from '../race/rules.js';
import type { ModeName, RoomSettings } from './settings.js';

/** What a mode asks of a room. */
export interface ModeTerms {
  /** How many it takes, bots included. */
  readonly racers: { readonly least: number; readonly most: number };
  /** The settings that make no difference to it. The lobby leaves them out, and fog that is ignored is off. */
  readonly ignores: readonly (keyof RoomSettings)[];
}

/** Apart from `MODES`, so that the lobby can read these without downloading every mechanic. */
export const MODE_TERMS: Record<ModeName, ModeTerms> = {
  race: { racers: { least: 1, most: MAX_RACERS }, ignores: ['handicaps', 'powers', 'teams', 'difficulty'] },
  party: { racers: { least: 1, most: MAX_RACERS }, ignores: ['teams', 'difficulty'] },
  teams: { racers: { least: 2, most: MAX_RACERS }, ignores: ['fog', 'handicaps', 'powers', 'difficulty'] },
  escape: {
    racers: { least: 1, most: 8 },
    ignores: ['fog', 'handicaps', 'powers', 'teams', 'keys', 'chasers', 'rounds'],
  },
  hunt: {
    racers: { least: 3, most: 12 },
    ignores: ['fog', 'handicaps', 'powers', 'teams', 'difficulty', 'chasers'],
  },
};

/** How many may race at once in a room with these settings. */
export function placesIn({ mode, maxRacers }: Pick<RoomSettings, 'mode' | 'maxRacers'>): number {
  return Math.min(maxRacers, MODE_TERMS[mode].racers.most);
}
