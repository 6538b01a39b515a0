import { minBy } from '../../base/lists.js';
import { EVERY_KEY } from '../../maze/features.js';
import type { Tile } from '../../maze/grid.js';
import { hasKey, type KeyRing } from '../../maze/keys.js';
import { isRunning, type Level, racerAt, type RaceState } from '../../race/state.js';
import { type CostField, costIn, fieldTo } from '../../routes/cost-field.js';
import { bestField, fieldFor, routesOf } from '../../routes/plan.js';
import { isHunter } from '../hunt/hunt.js';
import { racersOn, sideOf } from '../sides.js';
import { claimantOf, keysLeftFor, teamNumbers } from '../teams/teams.js';

/** The costs to whatever a racer should go for from a tile, with the keys that they would hold there. */
export type Goal = (from: Tile, ring: Readonly<KeyRing>) => CostField;

/** The nearest runner, passing over those who cannot be caught while any can. */
function huntersGoal(level: Level, { racers, tick }: RaceState): Goal {
  const runners = racers.flatMap((racer) => (racer && isRunning(racer) && !isHunter(racer) ? [racer] : []));
  const exposed = runners.filter(({ protectedUntil }) => protectedUntil <= tick);
  const tiles = (exposed.length > 0 ? exposed : runners).map(({ tile }) => tile);
  const field = fieldTo(routesOf(level).graph, tiles, EVERY_KEY);
  return () => field;
}

/** The key that they have claimed, or else the nearest that no teammate has or has claimed, or else the exit. */
function teammatesGoal(
  level: Level,
  state: RaceState,
  index: number,
  isHuman: (racer: number) => boolean,
): Goal {
  const [routes, side] = [routesOf(level), sideOf(racerAt(state, index))];
  const left = keysLeftFor(level, state, side);
  const claimedBy = (racer?: number): number[] =>
    left.filter((key) => claimantOf(state, side, key, isHuman) === racer);
  const choices = [claimedBy(index), claimedBy(undefined)];
  return (from, ring) => {
    const costTo = (key: number): number => costIn(fieldFor(routes, key, ring.keys), from);
    const [own, free] = choices.map((keys) =>
      minBy(
        keys.filter((key) => !hasKey(ring, key) && costTo(key) < Infinity),
        costTo,
      ),
    );
    return fieldFor(routes, own ?? free, ring.keys);
  };
}

/** Not for a fogged view. */
export function goalOf(
  level: Level,
  state: RaceState,
  index: number,
  isHuman: (racer: number) => boolean,
): Goal {
  const racer = racerAt(state, index);
  if (isHunter(racer)) return huntersGoal(level, state);
  if (teamNumbers.isIn(level) && racersOn(state, sideOf(racer)).length > 1)
    return teammatesGoal(level, state, index, isHuman);
  return (from, ring) => bestField(routesOf(level), from, ring);
}
