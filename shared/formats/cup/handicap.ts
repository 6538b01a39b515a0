import { median } from '../../base/lists.js';
import type { Standing } from '../../race/standings.js';

/** How many keys someone needs, and why. */
export interface Handicap {
  readonly keys: number;
  readonly reason: 'start' | 'front' | 'back' | 'kept' | 'host' | 'joined' | 'final';
}

function tookPart({ retired, absent, steps }: Standing): boolean {
  return !retired && !absent && steps > 0;
}

/** One more for the first third of the field, and one fewer for the last. Those who share a place fare alike. */
function changeFor(row: Standing, rows: readonly Standing[]): number {
  if (!tookPart(row)) return 0;
  const field = rows.filter(tookPart);
  const third = Math.round(field.length / 3);
  const isInFirst = field.filter(({ place }) => place < row.place).length < third;
  const isInLast = field.filter(({ place }) => place > row.place).length < third;
  return Number(isInFirst) - Number(isInLast);
}

/** A racer's handicap for the next race. `old` may ask for more keys than this maze had. */
export function nextHandicap(
  old: Handicap,
  row: Standing,
  rows: readonly Standing[],
  keysInMaze: number,
): Handicap {
  const change = changeFor(row, rows);
  const keys = row.keysNeeded + change;
  if (change === 0 || keys < 1 || keys > keysInMaze) return { keys: old.keys, reason: 'kept' };
  return { keys, reason: change > 0 ? 'front' : 'back' };
}

/** With whole handicaps a final is a lottery, and with none it is a procession. What the host has just set stands. */
export function handicapInFinal(usual: Handicap, startingKeys: number): Handicap {
  if (usual.reason === 'host' || usual.keys === startingKeys) return usual;
  return { keys: usual.keys + Math.sign(startingKeys - usual.keys), reason: 'final' };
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
