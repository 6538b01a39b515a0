import { racersOn, sideOf } from '../../../shared/mechanics/sides.js';
import { teamNumbers } from '../../../shared/mechanics/teams/teams.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import { type Level, racerAt, type RaceState } from '../../../shared/race/state.js';
import { kitOf } from './kits.js';

/** Where teams race each other, everyone wears their team's kit. */
export function inKit(entrants: readonly Entrant[], level: Level, state: RaceState): readonly Entrant[] {
  if (!teamNumbers.isIn(level) || racersOn(state, 0).length === entrants.length) return entrants;
  return entrants.map((entrant, index) => ({ ...entrant, look: kitOf(sideOf(racerAt(state, index))).look }));
}
