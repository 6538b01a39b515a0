import { sideOf } from '../../../shared/mechanics/sides.js';
import { claimantOf, isCaged, keysLeftFor, teamState } from '../../../shared/mechanics/teams/teams.js';
import { type Action, claim, HELP } from '../../../shared/race/commands.js';
import { entrantAt } from '../../../shared/race/entrants.js';
import { seconds } from '../../../shared/race/rules.js';
import { racerAt, type RaceState } from '../../../shared/race/state.js';
import { costIn } from '../../../shared/routes/cost-field.js';
import { fieldFor, routesOf } from '../../../shared/routes/plan.js';
import type { Scenery } from '../../picture/picture.js';

/** A second press this soon means "no, the next one". */
const SECOND_THOUGHT_TICKS = seconds(3);

/** What the call button says now: "help" from a cage, and otherwise a claim on the nearest key that no other person has. */
export function nextCall(scenery: Scenery, state: RaceState, self: number): Action {
  const { level } = scenery;
  const racer = racerAt(state, self);
  const [side, last] = [sideOf(racer), teamState.of(racer).claim];
  const isHuman = (index: number): boolean => entrantAt(scenery, index).skill === null;
  const isTaken = (key: number): boolean => {
    const claimant = claimantOf(state, side, key, isHuman);
    return claimant !== undefined && claimant !== self && isHuman(claimant);
  };
  const costTo = (key: number): number => costIn(fieldFor(routesOf(level), key, racer.keys), racer.tile);
  const keys = keysLeftFor(level, state, side).toSorted(
    (a, b) => Number(isTaken(a)) - Number(isTaken(b)) || costTo(a) - costTo(b),
  );
  const passed = last && state.tick < last.tick + SECOND_THOUGHT_TICKS ? keys.indexOf(last.key) : -1;
  const key = keys[(passed + 1) % keys.length];
  return key === undefined || isCaged(level, racer, state.tick) ? HELP : claim(key);
}
