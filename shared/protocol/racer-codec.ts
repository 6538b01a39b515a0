import { DIRECTIONS } from '../maze/grid.js';
import { type Power, POWERS, type PowerState, type Use } from '../mechanics/powers/power.js';
import type { Racer } from '../race/state.js';
import type { Part } from '../mechanics/sides.js';
import { nullable, type Unpacker, unzigzag, withLength, zigzag } from '../base/packing.js';

// A racer's whole state, as frames carry it. It is private to one build.

const writePower = (power: Power | null): number => (power === null ? 0 : POWERS.indexOf(power) + 1);
const readPower = (reader: Unpacker): Power | null => POWERS[reader.next() - 1] ?? null;

function writeUse(use: Use | null): number[] {
  return use ? [writePower(use.power), use.tick, use.by] : [0];
}

function readOwnUse(reader: Unpacker): PowerState['used'] {
  const power = readPower(reader);
  return power && { power, tick: reader.next() };
}

function readUse(reader: Unpacker): Use | null {
  const use = readOwnUse(reader);
  return use && { ...use, by: reader.next() };
}

function writePowers(powers: Readonly<PowerState>): number[] {
  const { used } = powers;
  return [
    powers.meter,
    powers.meterRate,
    writePower(powers.held),
    ...(used ? [writePower(used.power), used.tick] : [0]),
    powers.guidedUntil,
    powers.drillingSince,
    powers.waitedTicks,
    ...[powers.strike, powers.lure, powers.hit, powers.dodge].flatMap(writeUse),
    powers.immuneUntil,
  ];
}

function readPowers(reader: Unpacker): PowerState {
  return {
    meter: reader.next(),
    meterRate: reader.next(),
    held: readPower(reader),
    used: readOwnUse(reader),
    guidedUntil: reader.next(),
    drillingSince: reader.next(),
    waitedTicks: reader.next(),
    strike: readUse(reader),
    lure: readUse(reader),
    hit: readUse(reader),
    dodge: readUse(reader),
    immuneUntil: reader.next(),
  };
}

function writePart({
  side,
  isHunter,
  isAfraid,
  ownKeys,
  keyTicks,
  pressTick,
  hasStandIn,
  captors,
  rescuers,
  claim,
  helpTick,
  leftTick,
}: Part): number[] {
  return [
    side,
    Number(isHunter),
    Number(isAfraid),
    ownKeys,
    ...withLength(keyTicks),
    nullable(pressTick),
    Number(hasStandIn),
    ...withLength(captors),
    ...withLength(rescuers),
    ...(claim ? [1, claim.key, claim.tick] : [0]),
    nullable(helpTick),
    nullable(leftTick),
  ];
}

function readPart(reader: Unpacker): Part {
  return {
    side: reader.next(),
    isHunter: reader.next() === 1,
    isAfraid: reader.next() === 1,
    ownKeys: reader.next(),
    keyTicks: reader.list(() => reader.next()),
    pressTick: reader.nextOrNull(),
    hasStandIn: reader.next() === 1,
    captors: reader.list(() => reader.next()),
    rescuers: reader.list(() => reader.next()),
    claim: reader.next() === 1 ? { key: reader.next(), tick: reader.next() } : null,
    helpTick: reader.nextOrNull(),
    leftTick: reader.nextOrNull(),
  };
}

export function writeRacer(racer: Readonly<Racer>): number[] {
  const flags = [
    racer.moving,
    racer.cornering,
    racer.held,
    racer.retired,
    racer.powers !== null,
    racer.part !== null,
  ];
  return [
    racer.tile,
    racer.heading,
    zigzag(racer.progress),
    flags.reduce((bits, flag, bit) => bits | (Number(flag) << bit), 0),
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
    ...(racer.powers ? writePowers(racer.powers) : []),
    ...(racer.part ? writePart(racer.part) : []),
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
    keysNeeded: reader.next(),
    dashUntil: reader.next(),
    dashReadyAt: reader.next(),
    stunnedUntil: reader.next(),
    protectedUntil: reader.next(),
    catches: reader.next(),
    caughtBy: reader.nextOrNull(),
    steps: reader.next(),
    finishTick: reader.nextOrNull(),
    retired: flag(3),
    powers: flag(4) ? readPowers(reader) : null,
    part: flag(5) ? readPart(reader) : null,
  };
}
