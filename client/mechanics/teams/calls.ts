import { sideOf, sideState } from '../../../shared/mechanics/sides.js';
import { claimantOf, isCaged, keysLeftFor, teamState } from '../../../shared/mechanics/teams/teams.js';
import { type Action, claim, HELP } from '../../../shared/race/commands.js';
import { seconds } from '../../../shared/race/rules.js';
import type { RaceState } from '../../../shared/race/state.js';
import { costIn } from '../../../shared/routes/cost-field.js';
import { fieldFor, routesOf } from '../../../shared/routes/plan.js';
import type { Scenery } from '../../picture/picture.js';

export function areTeammates({ racers }: RaceState, a: number | null, b: number | null): boolean {
  const [one, other] = [a, b]
    .map((index) => racers[index ?? -1])
    .map((racer) => racer && sideState.of(racer).side);
  return typeof one === 'number' && one === other;
}

/** Who on a racer's team has claimed a key. */
export function claimantIn(
  { entrants }: Scenery,
  state: RaceState,
  racer: number,
  key: number,
): number | undefined {
  return claimantOf(state, sideOf(state.racers[racer]!), key, (each) => entrants[each]!.skill === null);
}

/** A second press this soon means "no, the next one". */
const SECOND_THOUGHT_TICKS = seconds(3);

/** What the call button says now: "help" from a cage, and otherwise a claim on the nearest key that no other person has. */
export function nextCall(scenery: Scenery, state: RaceState, self: number): Action {
  const { level, entrants } = scenery;
  const racer = state.racers[self]!;
  const [side, last] = [sideOf(racer), teamState.of(racer).claim];
  const isTaken = (key: number): boolean => {
    const claimant = claimantIn(scenery, state, self, key);
    return claimant !== undefined && claimant !== self && entrants[claimant]!.skill === null;
  };
  const costTo = (key: number): number => costIn(fieldFor(routesOf(level), key, racer.keys), racer.tile);
  const keys = keysLeftFor(level, state, side).toSorted(
    (a, b) => Number(isTaken(a)) - Number(isTaken(b)) || costTo(a) - costTo(b),
  );
  if (keys.length === 0 || isCaged(level, racer, state.tick)) return HELP;
  const passed = last && state.tick < last.tick + SECOND_THOUGHT_TICKS ? keys.indexOf(last.key) : -1;
  return claim(keys[(passed + 1) % keys.length]!);
}
