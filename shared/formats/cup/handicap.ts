import { median } from '../../base/lists.js';
import { isWin, type Standing } from '../../race/standings.js';
import type { Pace } from './pace.js';

/** How many keys someone needs, and why. */
export interface Handicap {
  readonly keys: number;
  readonly reason: 'start' | 'quick' | 'streak' | 'slow' | 'kept' | 'host' | 'joined';
  readonly wonLastRace?: boolean;
}

/** How much quicker or slower than the others' median a racer must be for their handicap to move. */
const MARGIN = 0.15;
/** Whoever ran less than this share of the steps that the race had time for was not really racing. */
const LEAST_EFFORT = 0.25;

/** A race as handicaps see it. */
export interface Heat {
  readonly rows: readonly Standing[];
  /** By racer, from the race's stats. */
  readonly paces: readonly Pace[];
  readonly endTick: number;
  readonly stepTicks: number;
  readonly keysInMaze: number;
  readonly startingKeys: number;
  /** By a cup's last round some have nothing to lose, so it takes no key off anyone. */
  readonly endsCup: boolean;
}

/** Waiting hides nothing. Only a winner's loitering is left out, because the others may have stopped to find the way. */
function ticksOf(row: Standing, { endTick, paces }: Heat): number {
  const { promisedTicks, loiterTicks } = paces[row.racer]!;
  const ticks = Math.min(promisedTicks, row.finishTick ?? endTick / Math.max(0.1, 1 - row.shareLeft));
  return isWin(row) ? ticks - loiterTicks : ticks;
}

function tookPart({ retired, finishTick, steps }: Standing, { endTick, stepTicks }: Heat): boolean {
  return finishTick !== null || (!retired && steps * stepTicks >= LEAST_EFFORT * endTick);
}

/**
 * The way back to the start needs no margin. So a handicap always leaves a little to skill, and a key that was won by
 * throwing a round is soon lost again.
 */
function changeFor(ratio: number, keysAboveStart: number): number {
  if (ratio <= (keysAboveStart < 0 ? 1 : 1 - MARGIN)) return 1;
  return ratio >= (keysAboveStart > 0 ? 1 : 1 + MARGIN) ? -1 : 0;
}

/** A racer's handicap for the next race. `old` may ask for more keys than this maze had. */
export function nextHandicap(old: Handicap, row: Standing, heat: Heat): Handicap {
  const others = heat.rows.filter((other) => other !== row && tookPart(other, heat));
  if (others.length === 0 || !tookPart(row, heat)) return { keys: old.keys, reason: 'kept' };
  const ratio = ticksOf(row, heat) / median(others.map((other) => ticksOf(other, heat)));
  const byTime = Math.max(changeFor(ratio, row.keysNeeded - heat.startingKeys), heat.endsCup ? 0 : -1);
  // Or a strong racer could stay just ahead, win narrowly, and never gain a key.
  const wonLastRace = isWin(row);
  const change = wonLastRace && old.wonLastRace ? 1 : byTime;
  const keys = row.keysNeeded + change;
  if (change === 0 || keys < 1 || keys > heat.keysInMaze)
    return { keys: old.keys, reason: 'kept', wonLastRace };
  return { keys, reason: change < 0 ? 'slow' : byTime > 0 ? 'quick' : 'streak', wonLastRace };
}

/** A latecomer starts in the middle of those who have raced. */
export function firstHandicap(startingKeys: number, others: readonly Handicap[]): Handicap {
  const raced = others.filter(({ reason }) => reason !== 'host');
  if (raced.length === 0) return { keys: startingKeys, reason: 'start' };
  return { keys: Math.round(median(raced.map(({ keys }) => keys))), reason: 'joined' };
}

/** After a round that moves no handicap, the last move is no longer news. */
export function unmoved(old: Handicap): Handicap {
  return old.reason === 'host' ? old : { ...old, reason: 'kept' };
}
