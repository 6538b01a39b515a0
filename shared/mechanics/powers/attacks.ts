import { integer, listOf, oneOf, orNull, record } from '../../base/codec.js';
import type { Effect, EffectKind } from '../../race/commands.js';
import { isOnFuse, onFuse, type Order } from '../../race/fuse.js';
import { runningOrder } from '../../race/running-order.js';
import { type Level, type Racer, racerAt } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { type SettledRace, State } from '../mechanic.js';
import { meterNumbers } from './meter.js';
import { POWER_NAMES, type PowerName } from './names.js';

// What all the powers that act on other racers have in common.

/** A power, who used it, and the tick that matters about it. */
export const attackCodec = record({ power: oneOf(POWER_NAMES), by: integer, tick: integer });
export type Attack = typeof attackCodec.initial;

export const attackState = new State('attacks', {
  /** Those under way on the racer, each with the tick on which its time is up. */
  underWay: listOf(attackCodec),
  /** The latest that touched the racer. */
  hit: orNull(attackCodec),
  immuneUntil: integer,
});

export function attackOn(racer: Readonly<Racer>, power: PowerName): Attack | undefined {
  return attackState.of(racer).underWay.find((attack) => attack.power === power);
}

export function isImmune(racer: Readonly<Racer>, tick: number): boolean {
  return tick < attackState.of(racer).immuneUntil;
}

/** It begins with its effect, so that its warning starts on the same tick on every screen. */
export function beginAttack(
  racer: Racer,
  power: PowerName,
  { tick, source, target }: Effect,
  ticks: number,
): void {
  if (isImmune(racer, tick) || attackOn(racer, power)) return;
  const attack = { power, by: source ?? target, tick: tick + ticks };
  attackState.change(racer, { underWay: [...attackState.of(racer).underWay, attack] });
}

/** Immunity runs from when the racer can move again, and calls off any other attack that is under way. */
export function makeImmune(level: Level, racer: Racer, freeAt: number): void {
  attackState.change(racer, { underWay: [], immuneUntil: freeAt + meterNumbers.of(level).immunityTicks });
}

/** The open targets ahead of the user, from the front, up to `most` of them. With none ahead, the nearest behind. */
export function aimAhead(
  race: SettledRace,
  user: number,
  power: PowerName & EffectKind,
  most: number,
  isSafe?: (racer: Readonly<Racer>) => boolean,
): Order[] {
  const isOpen = (target: number): boolean => {
    const racer = racerAt(race.state, target);
    const isBusy = attackOn(racer, power) !== undefined || isOnFuse(race, power, target);
    const isShielded = isImmune(racer, race.state.tick + COMMIT_TICKS) || isSafe?.(racer);
    // Someone who has never moved is not there to see it.
    return target !== user && racer.steps > 0 && !isBusy && !isShielded;
  };
  const order = runningOrder(race).map(({ racer }) => racer);
  const ahead = order.slice(0, Math.max(0, order.indexOf(user))).filter(isOpen);
  const targets = ahead.length > 0 ? ahead.slice(0, most) : order.filter(isOpen).slice(0, 1);
  return targets.map((target) => ({ effect: power, target, source: user, amount: 0 }));
}

export function dealsOnFuse(race: SettledRace, power: PowerName): number {
  return onFuse(race, 'deal').filter(({ amount }) => POWER_NAMES[amount] === power).length;
}
