import type { Tile } from '../maze/grid.js';
import type { Command } from '../race/commands.js';
import type { Racer } from '../race/state.js';
import { readCommands, writeCommands } from './command-codec.js';
import { type PlacedFeature, readFeatures, writeFeatures } from './feature-codec.js';
import { pack, Unpacker } from '../base/packing.js';
import { readRacer, writeRacer } from './racer-codec.js';

export type RacerUpdate = readonly [index: number, racer: Readonly<Racer> | null];

/** What a client needs to bring its copy of the race up to a later tick. */
export interface Frame {
  /** The race is final up to this tick. */
  readonly tick: number;
  /** Those not sent before, even if their tick is still to come. */
  readonly commands: readonly Command[];
  /** In fog, the tiles that have come into view, in ascending order. */
  readonly learned: readonly (readonly [Tile, value: number])[];
  /** The features on those tiles. */
  readonly features: readonly PlacedFeature[];
  /** Racers that the client could not work out by itself: all in a snapshot, and in fog those who come and go. */
  readonly racers: readonly RacerUpdate[];
}

/** One short text message. It is private to one build. `keys` are the level's, which doors refer to. */
export function encodeFrame(
  { tick, commands, learned, features, racers }: Frame,
  keys: readonly Tile[],
): string {
  const hasLists = learned.length + racers.length > 0;
  const numbers = [tick * 2 + Number(hasLists)];
  if (hasLists) {
    numbers.push(learned.length);
    learned.forEach(([tile, value], at) => numbers.push((tile - (learned[at - 1]?.[0] ?? 0)) * 2 + value));
    numbers.push(...writeFeatures(features, keys), racers.length);
    for (const [index, racer] of racers) numbers.push(index, ...(racer ? [1, ...writeRacer(racer)] : [0]));
  }
  writeCommands(numbers, commands, tick);
  return pack(numbers);
}

export function decodeFrame(text: string, keys: readonly Tile[]): Frame {
  const reader = new Unpacker(text);
  const head = reader.next();
  const tick = Math.floor(head / 2);
  const list = <T>(read: () => T): T[] => (head % 2 === 1 ? reader.list(read) : []);
  let tile = 0;
  const learned = list(() => reader.next()).map(
    (packed) => [(tile += Math.floor(packed / 2)), packed % 2] as const,
  );
  const features = head % 2 === 1 ? readFeatures(reader, keys) : [];
  const racers = list((): RacerUpdate => [reader.next(), reader.next() === 1 ? readRacer(reader) : null]);
  return { tick, learned, features, racers, commands: readCommands(reader, tick) };
}
