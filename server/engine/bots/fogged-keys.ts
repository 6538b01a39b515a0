import { minBy, range } from '../../../shared/base/lists.js';
import { NO_FEATURES, NO_KEYS } from '../../../shared/maze/features.js';
import type { Tile } from '../../../shared/maze/grid.js';
import { blankFogMap } from '../../../shared/race/fog.js';
import { canTake, type KeyRing, keysMissing } from '../../../shared/maze/keys.js';
import type { Level } from '../../../shared/race/state.js';
import { type CostField, costIn, isReached } from '../../../shared/routes/cost-field.js';
import { bestPlan, mapRoutes, type RouteMap } from '../../../shared/routes/plan.js';
import type { Traits } from '../../../shared/race/skills.js';

/** By a level's keys, which all of its fogged views share. */
const blankMaps = new WeakMap<readonly Tile[], RouteMap>();

function blankRoutes(level: Level): RouteMap {
  if (!blankMaps.has(level.keys))
    blankMaps.set(
      level.keys,
      mapRoutes({ ...level, maze: blankFogMap(level.maze), features: NO_FEATURES, doorKeys: NO_KEYS }),
    );
  return blankMaps.get(level.keys)!;
}

/**
 * The key to go for in fog, or none for the exit. `fromHere` has the costs from the rival over its own map. What comes
 * after that key is mostly unseen, so it is costed as open floor, which takes no further search.
 */
export function keyInFog(
  level: Level,
  fromHere: CostField,
  ring: KeyRing,
  { keyOrder }: Traits,
): number | undefined {
  if (keysMissing(ring) === 0 && level.exits.some((exit) => isReached(fromHere, exit))) return undefined;
  const costAfter = (key: number): number =>
    bestPlan(blankRoutes(level), level.keys[key]!, { ...ring, keys: ring.keys | (1 << key) }).cost;
  return minBy(
    range(level.keys.length).filter((key) => canTake(level, ring, key)),
    (key) => costIn(fromHere, level.keys[key]!) + (keyOrder === 'best' ? costAfter(key) : 0),
  );
}
