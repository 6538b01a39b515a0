import { EVERY_KEY, stepFrom } from '../maze/features.js';
import { straightDistance, type Tile } from '../maze/grid.js';
import { isStride } from '../race/commands.js';
import { SIGHT_TILES } from '../race/fog.js';
import { WARNING_TICKS } from '../race/rules.js';
import type { RaceView } from '../race/view.js';

/**
 * The tiles that a rival takes chasers to be on at `tick`. It is what the screen showed one reaction time ago:
 * each chaser and its warning, though the view holds committed strides beyond that.
 */
export function noticedChasers(view: RaceView, from: Tile, tick: number, reactionTicks: number): Tile[] {
  const { maze } = view.level;
  const knownTick = Math.min(tick, tick - reactionTicks + WARNING_TICKS);
  const tiles: Tile[] = [];
  for (const stride of [...view.state.chasers, ...view.pending]) {
    if (!stride || !isStride(stride) || stride.tick > knownTick || stride.tick + stride.ticks <= knownTick)
      continue;
    if (view.fog && straightDistance(maze, from, stride.tile) > SIGHT_TILES) continue;
    tiles.push(stride.tile);
    if (stride.direction !== null) tiles.push(stepFrom(view.level, stride.tile, stride.direction, EVERY_KEY));
  }
  return tiles;
}
