import { hasOneWays, isFixture } from '../../maze/features.js';
import { canGo, type Direction, neighbour, NO_TILE, type Tile, UNREACHED } from '../../maze/grid.js';
import { canTake, type KeyRing, keysMissing } from '../../maze/keys.js';
import type { Level } from '../../race/state.js';
import { bestPlan, routesOf } from '../../routes/plan.js';
import { reachFrom } from '../../routes/reach.js';

/** The floor behind the wall in a direction, or null if there is no such wall, or no finishing from there. */
export function tileBehindWall(level: Level, from: Tile, way: Direction, ring: KeyRing): Tile | null {
  const { maze, features } = level;
  const wall = neighbour(maze, from, way);
  if (wall === NO_TILE || canGo(maze, from, way) || !canGo(maze, wall, way)) return null;
  const behind = neighbour(maze, wall, way);
  if (isFixture(features.get(behind))) return null;
  return bestPlan(routesOf(level), behind, ring).cost < Infinity ? behind : null;
}

/**
 * Gates can lead to traps, and the level's proof covers only what can be reached on foot. So among gates, a Drill goes
 * only where the racer could have walked with the keys that they hold now. It costs a search, so ask it last.
 */
export function isSafeToDrill(level: Level, from: Tile, behind: Tile, ring: KeyRing): boolean {
  if (!hasOneWays(level.features)) return true;
  const keysLeft = level.keys.filter((tile, key) => tile !== from && canTake(level, ring, key));
  const stops = keysMissing(ring) > 0 ? keysLeft : [...keysLeft, ...level.exits];
  return reachFrom(routesOf(level).links, from, ring.keys, stops).steps[behind] !== UNREACHED;
}
