import { type Barrier, type Command, type Effect, type EffectKind, isEffect } from './commands.js';
import type { RaceState } from './state.js';
import { COMMIT_TICKS } from './timing.js';

/** A command as a mechanic asks for it. It has no tick, so that nothing can choose a shorter fuse. */
export type Order = Omit<Effect, 'tick'> | Omit<Barrier, 'tick'>;

/** An order acts long enough after the settled tick for every fair connection to have it first. */
export function fuse(settled: RaceState, order: Order): Effect | Barrier {
  return { ...order, tick: settled.tick + COMMIT_TICKS };
}

interface Pending {
  readonly pending: readonly Command[];
}

export function onFuse({ pending }: Pending, kind: EffectKind): Effect[] {
  return pending.filter((command): command is Effect => isEffect(command) && command.effect === kind);
}

export function isOnFuse(race: Pending, kind: EffectKind, target: number): boolean {
  return onFuse(race, kind).some((effect) => effect.target === target);
}
