import { type NumbersIn, optional, ranging, usualNumbers } from '../base/rule-numbers.js';

/** Positions are whole numbers, this many to a tile. Every replay assumes it, as it does the tick rate. */
export const TILE_UNITS = 420;

/** In units a tick. */
export const speed = ranging(1, TILE_UNITS);

/** Each must divide half a tile, for par to be exact. Replays from before features have only the first. */
export const SPEED_TABLE = {
  runUnitsPerTick: speed(42),
  mudUnitsPerTick: optional(speed(15)),
  /** Never more than a dash, which is as much as the fog's margin covers. */
  boostUnitsPerTick: optional(speed(70)),
};
export type Speeds = NumbersIn<typeof SPEED_TABLE>;
export const SPEEDS: Speeds = usualNumbers(SPEED_TABLE);

export function ticksToRun(steps: number, speeds: Speeds): number {
  return Math.ceil(Math.round(steps * TILE_UNITS) / speeds.runUnitsPerTick);
}
