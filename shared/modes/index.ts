import type { ModeName } from './settings.js';
import { escapeMode } from './escape.js';
import { huntMode } from './hunt.js';
import type { Mode } from './mode.js';
import { partyMode } from './party.js';
import { raceMode } from './race.js';
import { teamsMode } from './teams.js';

/** Rooms, snapshots and replays hold a mode by its name, so that they stay plain data. */
export const MODES: Record<ModeName, Mode> = {
  race: raceMode,
  party: partyMode,
  teams: teamsMode,
  escape: escapeMode,
  hunt: huntMode,
};
