import { DIRECTIONS, type Tile } from '../maze/grid.js';
import { type Command, isStride, type Stride } from '../race/commands.js';
import type { Racer, RaceState } from '../race/state.js';
import { readCommands, writeCommands } from './command-codec.js';
import { nullable, pack, Unpacker } from './packing.js';

export interface Frame {
  /** The race is final up to this tick. */
  readonly tick: number;
  /**
   * Null in most frames, whose commands add to those already sent. A snapshot has a state, and so does every
   * fogged frame, since racers come and go from sight. The commands are then all that are pending.
   */
  readonly state: RaceState | null;
  readonly commands: readonly Command[];
  readonly learned: readonly (readonly [Tile, value: number])[];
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

function readRacer(reader: Unpacker, tile: Tile): Racer {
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
export function encodeFrame({ tick, state, commands, learned }: Frame): string {
  const numbers = [tick * 2 + Number(state !== null)];
  if (state) {
    numbers.push(learned.length, ...learned.map(([tile, value]) => tile * 2 + value));
    numbers.push(state.racers.length);
    for (const racer of state.racers) numbers.push(...(racer ? [1, ...writeRacer(racer)] : [0]));
    numbers.push(state.chasers.length);
  }
  // Strides under way travel as commands, told apart by a tick that is already past.
  const underWay = state?.chasers.filter((stride) => stride !== null) ?? [];
  writeCommands(numbers, [...underWay, ...commands], tick);
  return pack(numbers);
}

export function decodeFrame(text: string): Frame {
  const reader = new Unpacker(text);
  const head = reader.next();
  const tick = Math.floor(head / 2);
  if (head % 2 === 0) return { tick, state: null, learned: [], commands: readCommands(reader, tick) };

  const learned = reader
    .list(() => reader.next())
    .map((packed) => [Math.floor(packed / 2), packed % 2] as const);
  const racers = reader.list(() => (reader.next() === 1 ? readRacer(reader, reader.next()) : null));
  const chasers = Array.from({ length: reader.next() }, (): Stride | null => null);
  const commands = readCommands(reader, tick);
  for (const command of commands)
    if (isStride(command) && command.tick <= tick) chasers[command.chaser] = command;
  return {
    tick,
    state: { tick, racers, chasers },
    learned,
    commands: commands.filter((each) => each.tick > tick),
  };
}
