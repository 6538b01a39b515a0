import { type Action, POWER } from '../../../shared/race/commands.js';
import { sideOf } from '../../../shared/sides/team.js';
import { LiveRace } from '../../net/live-race.js';
import { nextCall } from '../../picture/teammates.js';

/** Someone with no teammate has nobody to call to. */
export function canCall({ scenery, state, self }: LiveRace): boolean {
  const side = state.racers[self ?? -1]?.part?.side;
  return scenery.level.rules.teams !== undefined && side !== undefined && sideOf(state, side).length > 1;
}

/** What the button beside the dash is for in this race, in words that follow "to". Null if there is none. */
export function secondUse(race: LiveRace): string | null {
  if (canCall(race)) return 'claim a key, or call for help';
  return race.scenery.level.rules.powers ? 'use your power' : null;
}

/** What a press of it does now. */
export function secondAction(race: LiveRace): Action {
  return canCall(race) ? nextCall(race.scenery, race.state, race.self!) : POWER;
}
