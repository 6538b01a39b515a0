import type { Tile } from './grid.js';

export const MAX_KEYS = 6;

/** What a racer has collected, and how many they need: all that a route depends on, beside the tile. */
export interface KeyRing {
  /** One bit for each key collected. */
  keys: number;
  /** How many keys open the exit. Any of the level's will do. */
  keysNeeded: number;
}

/** A level's keys, with one bit for each that opens a door. */
interface KeysOnOffer {
  readonly keys: readonly Tile[];
  readonly doorKeys: number;
}

export function hasKey({ keys }: Pick<KeyRing, 'keys'>, key: number): boolean {
  return (keys & (1 << key)) !== 0;
}

export function countKeys(bits: number): number {
  let count = 0;
  for (let rest = bits; rest > 0; rest >>= 1) count += rest & 1;
  return count;
}

/** Those that count towards the exit. */
export function keysHeld({ keys, keysNeeded }: Readonly<KeyRing>): number {
  return Math.min(keysNeeded, countKeys(keys));
}

export function keysMissing(ring: Readonly<KeyRing>): number {
  return ring.keysNeeded - keysHeld(ring);
}

/** A racer who has enough keys leaves the rest, but never a door's: the exit may lie behind that door. */
export function canTake({ doorKeys }: KeysOnOffer, ring: Readonly<KeyRing>, key: number): boolean {
  return !hasKey(ring, key) && ((doorKeys & (1 << key)) !== 0 || keysMissing(ring) > 0);
}

/** The keys after running onto a tile. */
export function keysAfter(level: KeysOnOffer, ring: Readonly<KeyRing>, tile: Tile): number {
  const key = level.keys.indexOf(tile);
  return key >= 0 && canTake(level, ring, key) ? ring.keys | (1 << key) : ring.keys;
}
