import { NO_TILE, type Tile } from '../maze/grid.js';
import { WAYS } from './links.js';
import type { RouteMap } from './plan.js';

/** A tile and the keys that are held on it, as one number. */
export type State = number;

const TILE_BITS = 15;
const [REACHED, FINISHES] = [1, 2];

export const tileOfState = (state: State): Tile => state & ((1 << TILE_BITS) - 1);
export const keysOfState = (state: State): number => state >> TILE_BITS;

/** Two breadth-first searches over states. A level is sound if the second finds all that the first did. */
export interface Proof {
  /** Every state that a racer can get into from the start, nearest first. */
  readonly reached: Int32Array;
  /** Those among them from which the race can be finished, nearest to the finish first. */
  readonly finishing: Int32Array;
  /** The rest, nearest to the start first. */
  readonly trapped: readonly State[];
}

/** It is for a racer who needs every key. One who needs fewer opens the same doors, and can only finish sooner. */
export function prove({ links: { next, previous, locks }, keys, exits }: RouteMap, start: Tile): Proof {
  const size = locks.length;
  const allKeys = (1 << keys.length) - 1;
  const keyBits = new Uint8Array(size);
  keys.forEach((tile, key) => (keyBits[tile] = 1 << key));
  const marks = new Uint8Array(size * (allKeys + 1));
  let [queue, tail] = [new Int32Array(marks.length), 0];
  const visit = (tile: Tile, held: number, mark: number): void => {
    if (marks[held * size + tile] !== mark - 1) return;
    marks[held * size + tile] = mark;
    queue[tail++] = (held << TILE_BITS) | tile;
  };

  visit(start, 0, REACHED);
  for (let head = 0; head < tail; head++) {
    const [tile, held] = [tileOfState(queue[head]!), keysOfState(queue[head]!)];
    if (held === allKeys && exits.includes(tile)) continue;
    for (let way = 0; way < WAYS; way++) {
      const to = next[tile * WAYS + way]!;
      if (to !== NO_TILE && !(locks[to]! & ~held)) visit(to, held | keyBits[to]!, REACHED);
    }
  }
  const reached = queue.subarray(0, tail);

  [queue, tail] = [new Int32Array(tail), 0];
  for (const exit of exits) visit(exit, allKeys, FINISHES);
  for (let head = 0; head < tail; head++) {
    const [tile, held] = [tileOfState(queue[head]!), keysOfState(queue[head]!)];
    for (let way = 0; way < WAYS; way++) {
      const from = previous[tile * WAYS + way]!;
      if (from === NO_TILE) continue;
      visit(from, held, FINISHES);
      // The step onto a key may have been the one that collected it.
      if (keyBits[tile] !== 0) visit(from, held & ~keyBits[tile]!, FINISHES);
    }
  }

  const isTrapped = (state: State): boolean =>
    marks[keysOfState(state) * size + tileOfState(state)] === REACHED;
  const trapped = tail === reached.length ? [] : Array.from(reached.filter(isTrapped));
  return { reached, finishing: queue.subarray(0, tail), trapped };
}
