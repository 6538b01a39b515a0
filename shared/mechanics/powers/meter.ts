import { integer, oneOf, orNull, record } from '../../base/codec.js';
import { ranging } from '../../base/rule-numbers.js';
import { duration } from '../../race/rules.js';
import type { Level, Racer } from '../../race/state.js';
import { Numbers, State } from '../mechanic.js';
import { POWER_NAMES, type PowerName } from './names.js';

export const meterNumbers = new Numbers('powers', {
  /** What a full meter holds, and what it holds at the start. */
  meterUnits: ranging(1, 2 ** 30)(7800),
  startingMeterUnits: ranging(0, 2 ** 30)(4800),
  /** How long after a hit no attack can touch the same racer. */
  immunityTicks: duration(180),
});

export const meterState = new State('meter', {
  held: orNull(oneOf(POWER_NAMES)),
  dealtTick: integer,
  /** The racer's latest power, which is at work from `tick` up to `until`. */
  used: orNull(record({ power: oneOf(POWER_NAMES), tick: integer, until: integer })),
  /** Units a tick. The server sets it, since it depends on the other racers. */
  pace: integer,
  /** What the meter held on one tick, and how fast it has filled since. So a racer's state need not change on every tick. */
  filling: record({ units: integer, tick: integer, rate: integer }),
});

export function heldPower(racer: Readonly<Racer>): PowerName | null {
  return meterState.of(racer).held;
}

/** The tick up to which this power of the racer's is, or last was, at work. 0 if they have used another since. */
export function workingUntil(racer: Readonly<Racer>, power: PowerName): number {
  const { used } = meterState.of(racer);
  return used?.power === power ? used.until : 0;
}

export function unitsInMeter(level: Level, racer: Readonly<Racer>, tick: number): number {
  const { filling } = meterState.of(racer);
  return Math.min(meterNumbers.of(level).meterUnits, filling.units + filling.rate * (tick - filling.tick));
}

/** The meter stands still while there is a power in hand or at work. */
export function fillMeter(level: Level, racer: Racer, tick: number): void {
  const { held, used, pace, filling } = meterState.of(racer);
  const rate = held === null && tick >= (used?.until ?? 0) ? pace : 0;
  if (rate !== filling.rate)
    meterState.change(racer, {
      filling: { units: unitsInMeter(level, racer, tick - 1), tick: tick - 1, rate },
    });
}

export function spend(racer: Racer, power: PowerName, tick: number, lastsTicks = 0): void {
  meterState.change(racer, { held: null, used: { power, tick, until: tick + lastsTicks } });
}

/** A second press takes a power back, unless it is the other half of a double tap. */
export function isSecondThought({ rules }: Level, firstTick: number, tick: number): boolean {
  return tick > firstTick + rules.tapTicks;
}
