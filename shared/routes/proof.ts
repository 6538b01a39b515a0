import { NO_TILE, type Tile } from '../maze/grid.js';
import type { Steps } from '../base/steps.js';
import { WAYS } from './graph.js';
import type { RouteMap } from './plan.js';

/** A tile and the keys that are held on it, as one number. */
export type State = number;

const TILE_BITS = 15;
const [REACHED, FINISHES] = [1, 2];
/** A few milliseconds of work. The largest maze has half a million states. */
const STATES_PER_STEP = 1 << 14;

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

/** The queue of one search, and the mark that it leaves on each state. */
class StateQueue {
  readonly queue: Int32Array;
  length = 0;

  constructor(
    private readonly marks: Uint8Array,
    private readonly tileCount: number,
    private readonly mark: number,
    capacity: number,
  ) {
    this.queue = new Int32Array(capacity);
  }

  /** Each search takes only the states that the one before it marked. */
  visit(tile: Tile, held: number): void {
    const index = held * this.tileCount + tile;
    if (this.marks[index] !== this.mark - 1) return;
    this.marks[index] = this.mark;
    this.queue[this.length++] = (held << TILE_BITS) | tile;
  }
}

/** Proves a level for a racer who needs every key. One who needs fewer opens the same doors, and can only finish sooner. */
export function* proving(
  { graph: { next, previous, locks }, keys, exits }: RouteMap,
  start: Tile,
): Steps<Proof> {
  const size = locks.length;
  const allKeys = (1 << keys.length) - 1;
  const keyBits = new Uint8Array(size);
  keys.forEach((tile, key) => (keyBits[tile] = 1 << key));
  const marks = new Uint8Array(size * (allKeys + 1));

  const outward = new StateQueue(marks, size, REACHED, marks.length);
  outward.visit(start, 0);
  for (let head = 0; head < outward.length; head++) {
    if (head % STATES_PER_STEP === 0) yield;
    const state = outward.queue[head]!;
    const tile = tileOfState(state);
    const held = keysOfState(state);
    if (held === allKeys && exits.includes(tile)) continue;
    for (let way = 0; way < WAYS; way++) {
      const to = next[tile * WAYS + way]!;
      if (to !== NO_TILE && !(locks[to]! & ~held)) outward.visit(to, held | keyBits[to]!);
    }
  }

  const back = new StateQueue(marks, size, FINISHES, outward.length);
  for (const exit of exits) back.visit(exit, allKeys);
  for (let head = 0; head < back.length; head++) {
    if (head % STATES_PER_STEP === 0) yield;
    const state = back.queue[head]!;
    const tile = tileOfState(state);
    const held = keysOfState(state);
    for (let way = 0; way < WAYS; way++) {
      const from = previous[tile * WAYS + way]!;
      if (from === NO_TILE) continue;
      back.visit(from, held);
      // The step onto a key may have been the one that collected it.
      if (keyBits[tile] !== 0) back.visit(from, held & ~keyBits[tile]!);
    }
  }

  const reached = outward.queue.subarray(0, outward.length);
  const trapped: State[] = [];
  for (let at = 0; trapped.length < reached.length - back.length; at++) {
    if (at % STATES_PER_STEP === 0) yield;
    const state = reached[at]!;
    if (marks[keysOfState(state) * size + tileOfState(state)] === REACHED) trapped.push(state);
  }
  return { reached, finishing: back.queue.subarray(0, back.length), trapped };
}
