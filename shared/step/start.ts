import { range } from '../base/lists.js';
import { hooksOf } from '../mechanics/index.js';
import { type Level, newRacer, type WholeState } from '../race/state.js';

/** How many chasers a race can come to have. */
export function chaserSlots(level: Level, racerCount: number): number {
  return hooksOf(level).chaserSlots[0]?.(racerCount) ?? level.lairs.length;
}

/** `keysNeeded` has an entry for each racer, and so have `sides` and `waits` if the race has any. */
export function startingState(
  level: Level,
  keysNeeded: readonly number[],
  sides: readonly number[] = [],
  waits: readonly number[] = [],
  waiters: readonly number[] = [],
): WholeState {
  const racers = keysNeeded.map((needed) => newRacer(level, needed));
  for (const hook of hooksOf(level).onStart) hook(level, racers, { sides, waits, waiters });
  return { tick: 0, racers, chasers: range(chaserSlots(level, racers.length)).map(() => null), barriers: [] };
}
