import { meterNumbers } from '../../../shared/mechanics/powers/meter.js';
import { racersOn, sideOf } from '../../../shared/mechanics/sides.js';
import { teamNumbers } from '../../../shared/mechanics/teams/teams.js';
import { type Action, POWER } from '../../../shared/race/commands.js';
import { LiveRace } from '../../net/live-race.js';
import { nextCall } from '../../mechanics/teams/calls.js';

/** Someone with no teammate has nobody to call to. */
export function canCall({ scenery, state, self }: LiveRace): boolean {
  const racer = state.racers[self ?? -1];
  return teamNumbers.isIn(scenery.level) && !!racer && racersOn(state, sideOf(racer)).length > 1;
}

/** What the button beside the dash is for in this race. Null if there is none. */
export function secondUse(race: LiveRace): 'call' | 'power' | null {
  if (canCall(race)) return 'call';
  return meterNumbers.isIn(race.scenery.level) ? 'power' : null;
}

/** What a press of it does now. */
export function secondAction(race: LiveRace): Action {
  return canCall(race) ? nextCall(race.scenery, race.state, race.self!) : POWER;
}
