import { minBy } from '../../shared/base/lists.js';
import { flood } from '../../shared/maze/bfs.js';
import { type Grid, straightDistance, type Tile, UNREACHED } from '../../shared/maze/grid.js';
import { canTake, keysMissing } from '../../shared/maze/keys.js';
import { isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { isRunning, racerAt } from '../../shared/race/state.js';
import type { Knowledge } from './sight.js';

export function keysToTake({ level, ring }: Knowledge): Tile[] {
  return level.keys.filter((_, key) => canTake(level, ring, key));
}

function wanted(known: Knowledge): readonly Tile[] {
  const { level, state, racer, ring } = known;
  if (!isHunter(racerAt(state, racer))) return keysMissing(ring) > 0 ? keysToTake(known) : level.exits;
  return state.racers.flatMap((other) => (other && isRunning(other) && !isHunter(other) ? other.tile : []));
}

/** The nearest key that is needed, or else the exit, in steps over the grid that the program is given. A hunter's is the nearest runner. */
export function goalOn(grid: Grid, known: Knowledge): Tile {
  const { distance } = flood(grid, [known.you]);
  const nearest = (tiles: readonly Tile[]): Tile | undefined =>
    minBy(
      tiles.filter((tile) => distance[tile] !== UNREACHED),
      (tile) => distance[tile]!,
    );
  const goals = wanted(known);
  return (
    nearest(goals) ??
    // The exit may lie behind a door whose key it does not ask for.
    nearest(keysToTake(known)) ??
    minBy(goals, (tile) => straightDistance(grid, known.you, tile)) ??
    known.you
  );
}
