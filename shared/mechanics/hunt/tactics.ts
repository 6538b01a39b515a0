import { EVERY_KEY, stepFrom } from '../../maze/features.js';
import { TILE_UNITS } from '../../maze/speeds.js';
import { isHunter } from '../sides.js';
import type { Stride } from '../../race/commands.js';
import { tileAhead } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { searchFrom } from '../../routes/reach.js';
import { type Chaser, type ChaserContext, newChaser } from '../../../server/engine/bots/chaser.js';

/** The beasts of hunters who have none yet. A runner's rises where they were caught, once their stun has warned of it. */
export function newBeasts({ level, state, chasers }: ChaserContext): Chaser[] {
  return state.racers.flatMap((racer, index) => {
    if (!isHunter(racer!) || chasers.some((chaser) => chaser.index === index)) return [];
    const nextTick = state.tick === 0 ? 1 : Math.max(racer!.stunnedUntil, state.tick + COMMIT_TICKS);
    return [{ ...newChaser(level, index, racer!.tile), nextTick }];
  });
}

/**
 * Commits a beast's next stride: one step along a BFS shortest path to its hunter's spark. Null for a chaser that has no
 * hunter, or whose hunter has left, since that one hunts by itself.
 */
export function followSpark(beast: Chaser, { level, routes, state }: ChaserContext): Stride | null {
  const { hunt, dashUnitsPerTick } = level.rules;
  const spark = state.racers[beast.index];
  if (!hunt || !spark || spark.retired) return null;
  const { tile, index: chaser, nextTick: tick } = beast;
  const target = tileAhead(level, spark);
  const search = searchFrom(routes.links, tile, EVERY_KEY);
  const direction = search.wayTo(target);
  // This is the leash: a spark that gets ahead, as it does in a dash, hauls its beast after it as fast.
  const speed = search.stepsTo(target) > 1 ? dashUnitsPerTick : hunt.sparkUnitsPerTick;
  const ticks = Math.round(TILE_UNITS / speed);
  if (direction !== null) beast.tile = stepFrom(level, tile, direction, EVERY_KEY);
  beast.nextTick += ticks;
  return { tick, ticks, chaser, tile, direction, prey: null };
}
