import { type Command, type Effect, isEffect } from '../../shared/race/commands.js';

/** Every fair connection knows of an effect for at least this long before it acts. */
export const DELIVERY_TICKS = 36;

/** A key or a rescue that is on its way to a racer, and how much of that way it has come. */
export interface Delivery {
  readonly effect: Effect;
  readonly share: number;
}

export function deliveriesAt(upcoming: readonly Command[], tick: number): Delivery[] {
  return upcoming
    .filter(isEffect)
    .filter((each) => (each.effect === 'key' || each.effect === 'free') && tick < each.tick)
    .map((effect) => ({ effect, share: Math.max(0, 1 - (effect.tick - tick) / DELIVERY_TICKS) }));
}
