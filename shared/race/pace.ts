import { TICK_MS } from './rules.js';

/** Two thirds speed. */
const RELAXED_TICK_MS = TICK_MS * 1.5;

export interface Paced {
  /** The same ticks, each lasting longer. `step` knows nothing of it. */
  readonly relaxed?: boolean;
}

export function tickMsOf({ relaxed }: Paced): number {
  return relaxed ? RELAXED_TICK_MS : TICK_MS;
}
