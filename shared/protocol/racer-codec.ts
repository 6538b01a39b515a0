import { flag, orNull } from '../base/codec.js';
import { nullable, type Unpacker, unzigzag, zigzag } from '../base/packing.js';
import { DIRECTIONS } from '../maze/grid.js';
import { STATES } from '../mechanics/index.js';
import type { Racer } from '../race/state.js';

// A racer's whole state, as frames carry it. It is private to one build.

function writeStates({ states }: Readonly<Racer>): number[] {
  const numbers: number[] = [];
  for (const { name, codec } of STATES) orNull(codec).write(numbers, states.get(name) ?? null);
  return numbers;
}

function readStates(reader: Unpacker): Racer['states'] {
  return new Map(
    STATES.flatMap(({ name, codec }) => (flag.read(reader) ? [[name, codec.read(reader)] as const] : [])),
  );
}

export function writeRacer(racer: Readonly<Racer>): number[] {
  const flags = [
    racer.moving,
    racer.cornering,
    racer.held,
    racer.retired,
    racer.intangible,
    racer.states.size > 0,
  ];
  return [
    racer.tile,
    racer.heading,
    zigzag(racer.progress),
    flags.reduce((bits, isSet, bit) => bits | (Number(isSet) << bit), 0),
    nullable(racer.wish),
    racer.wishUntil,
    racer.keys,
    racer.keysNeeded,
    racer.dashUntil,
    racer.dashReadyAt,
    racer.stunnedUntil,
    racer.protectedUntil,
    racer.catches,
    nullable(racer.caughtBy),
    racer.steps,
    nullable(racer.finishTick),
    ...(racer.states.size > 0 ? writeStates(racer) : []),
  ];
}

/** Whether sending one would tell a client nothing that it does not have in the other. */
export function isSameRacer(a: Readonly<Racer> | null, b: Readonly<Racer> | null): boolean {
  if (a === b || !a || !b) return a === b;
  const fields = writeRacer(b);
  return writeRacer(a).every((field, at) => field === fields[at]);
}

export function readRacer(reader: Unpacker): Racer {
  const tile = reader.next();
  const [heading, progress, flags] = [DIRECTIONS[reader.next()]!, unzigzag(reader.next()), reader.next()];
  const isSet = (bit: number): boolean => (flags & (1 << bit)) !== 0;
  return {
    tile,
    heading,
    progress,
    moving: isSet(0),
    cornering: isSet(1),
    wish: DIRECTIONS[reader.next() - 1] ?? null,
    held: isSet(2),
    wishUntil: reader.next(),
    keys: reader.next(),
    keysNeeded: reader.next(),
    dashUntil: reader.next(),
    dashReadyAt: reader.next(),
    stunnedUntil: reader.next(),
    protectedUntil: reader.next(),
    catches: reader.next(),
    caughtBy: reader.nextOrNull(),
    steps: reader.next(),
    finishTick: reader.nextOrNull(),
    retired: isSet(3),
    intangible: isSet(4),
    states: isSet(5) ? readStates(reader) : new Map(),
  };
}
