import { straightDistance } from '../../shared/maze/grid.js';
import { keysHeld, keysMissing } from '../../shared/maze/keys.js';
import type { Level, Racer } from '../../shared/race/state.js';
import type { Tension } from './music.js';

const HOME_STRAIGHT_TILES = 9;

/** How near a racer is to the finish, by their keys and by the clock. It uses nothing that fog hides. */
export function tensionOf(
  { maze, exits, parTicks }: Level,
  racer: Readonly<Racer> | null,
  tick: number,
): Tension {
  const canLeave = racer !== null && keysMissing(racer) === 0;
  const isNear =
    canLeave && exits.some((exit) => straightDistance(maze, racer.tile, exit) <= HOME_STRAIGHT_TILES);
  if (isNear && tick > parTicks / 2) return 3;
  if ((canLeave && racer.keysNeeded > 0) || tick > (parTicks * 2) / 3) return 2;
  return (racer && keysHeld(racer) > 0) || tick > parTicks / 3 ? 1 : 0;
}
