import { DIRECTIONS, type Tile } from '../maze/grid.js';
import type { Command } from '../race/commands.js';
import type { Racer } from '../race/state.js';
import { readCommands, writeCommands } from './command-codec.js';
import { nullable, pack, Unpacker } from './packing.js';

export type RacerUpdate = readonly [index: number, racer: Readonly<Racer> | null];

/** What a client needs to bring its copy of the race up to a later tick. */
export interface Frame {
  /** The race is final up to this tick. */
  readonly tick: number;
  /** Those not sent before, even if their tick is still to come. */
  readonly commands: readonly Command[];
  /** In fog, the tiles that have come into view, in ascending order. */
  readonly learned: readonly (readonly [Tile, value: number])[];
  /** Racers that the client could not work out by itself: all in a snapshot, and in fog those who come and go. */
  readonly racers: readonly RacerUpdate[];
}

function writeRacer(racer: Readonly<Racer>): number[] {
  const flags = [racer.moving, racer.cornering, racer.held, racer.retired];
  return [
    racer.tile,
    racer.heading,
    racer.progress,
    flags.reduce((bits, flag, bit) => bits | (Number(flag) << bit), 0),
    nullable(racer.wish),
    racer.wishUntil,
    racer.keys,
    racer.dashUntil,
    racer.dashReadyAt,
    racer.stunnedUntil,
    racer.protectedUntil,
    racer.catches,
    nullable(racer.caughtBy),
    racer.steps,
    nullable(racer.finishTick),
  ];
}

/** Whether sending one would tell a client nothing that it does not have in the other. */
export function isSameRacer(a: Readonly<Racer> | null, b: Readonly<Racer> | null): boolean {
  if (a === b || !a || !b) return a === b;
  const fields = writeRacer(b);
  return writeRacer(a).every((field, at) => field === fields[at]);
}

function readRacer(reader: Unpacker): Racer {
  const tile = reader.next();
  const [heading, progress, flags] = [DIRECTIONS[reader.next()]!, reader.next(), reader.next()];
  const flag = (bit: number): boolean => (flags & (1 << bit)) !== 0;
  return {
    tile,
    heading,
    progress,
    moving: flag(0),
    cornering: flag(1),
    wish: DIRECTIONS[reader.next() - 1] ?? null,
    held: flag(2),
    wishUntil: reader.next(),
    keys: reader.next(),
    dashUntil: reader.next(),
    dashReadyAt: reader.next(),
    stunnedUntil: reader.next(),
    protectedUntil: reader.next(),
    catches: reader.next(),
    caughtBy: reader.nextOrNull(),
    steps: reader.next(),
    finishTick: reader.nextOrNull(),
    retired: flag(3),
  };
}

/** One short text message. It is private to one build. */
export function encodeFrame({ tick, commands, learned, racers }: Frame): string {
  const hasLists = learned.length + racers.length > 0;
  const numbers = [tick * 2 + Number(hasLists)];
  if (hasLists) {
    numbers.push(learned.length);
    learned.forEach(([tile, value], at) => numbers.push((tile - (learned[at - 1]?.[0] ?? 0)) * 2 + value));
    numbers.push(racers.length);
    for (const [index, racer] of racers) numbers.push(index, ...(racer ? [1, ...writeRacer(racer)] : [0]));
  }
  writeCommands(numbers, commands, tick);
  return pack(numbers);
}

export function decodeFrame(text: string): Frame {
  const reader = new Unpacker(text);
  const head = reader.next();
  const tick = Math.floor(head / 2);
  const list = <T>(read: () => T): T[] => (head % 2 === 1 ? reader.list(read) : []);
  let tile = 0;
  const learned = list(() => reader.next()).map(
    (packed) => [(tile += Math.floor(packed / 2)), packed % 2] as const,
  );
  const racers = list((): RacerUpdate => [reader.next(), reader.next() === 1 ? readRacer(reader) : null]);
  return { tick, learned, racers, commands: readCommands(reader, tick) };
}
