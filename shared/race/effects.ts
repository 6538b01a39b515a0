import type { Effect, EffectKind } from './commands.js';
import { canBeCaught, type Level, type Racer, type RaceState } from './state.js';
import { COMMIT_TICKS } from './timing.js';

/** An effect as a mode asks for it. It has no tick, so that nothing can choose a shorter fuse. */
export interface EffectOrder extends Omit<Effect, 'tick'> {
  /** How long after the fuse it lands. */
  readonly delayTicks?: number;
}

/** The fuse: an effect lands long enough after the settled tick for every fair connection to have it first. */
export function fuse(settled: RaceState, { delayTicks = 0, ...effect }: EffectOrder): Effect {
  return { tick: settled.tick + COMMIT_TICKS + Math.max(0, delayTicks), ...effect };
}

/** What each kind does, to `step`'s own copy of the racer. */
export const EFFECTS: Record<EffectKind, (level: Level, racer: Racer, effect: Effect) => void> = {
  stun({ rules }, racer, { tick, amount }) {
    if (!canBeCaught(racer, tick)) return;
    racer.caughtBy = null;
    racer.stunnedUntil = tick + amount;
    racer.protectedUntil = racer.stunnedUntil + rules.protectionTicks;
  },
};
