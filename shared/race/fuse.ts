import { isImmune } from '../mechanics/powers/attacks.js';
import { type PowerRules, POWERS, type PowerState } from '../mechanics/powers/power.js';
import { changePart } from '../mechanics/sides.js';
import { type Barrier, type Command, type Effect, type EffectKind, isEffect } from './commands.js';
import { finishIfDue } from '../step/movement.js';
import type { Rules } from './rules.js';
import type { Level, Racer, RaceState } from './state.js';
import { COMMIT_TICKS } from './timing.js';

/** A command as a mode asks for it. It has no tick, so that nothing can choose a shorter fuse. */
export type Order = Omit<Effect, 'tick'> | Omit<Barrier, 'tick'>;

/** The fuse: an order acts long enough after the settled tick for every fair connection to have it first. */
export function fuse(settled: RaceState, order: Order): Effect | Barrier {
  return { ...order, tick: settled.tick + COMMIT_TICKS };
}

export function isOnFuse(
  { pending }: { readonly pending: readonly Command[] },
  kind: EffectKind,
  target: number,
): boolean {
  return pending.some((command) => isEffect(command) && command.effect === kind && command.target === target);
}

type Apply = (racer: Racer, effect: Effect, level: Level) => void;

/** An immune racer shrugs off whatever another racer caused. */
function onPowers(apply: (powers: PowerState, effect: Effect, rules: PowerRules) => void): Apply {
  return (racer, effect, { rules }) => {
    if (racer.powers && (effect.source === null || !isImmune(racer, effect.tick)))
      apply(racer.powers, effect, rules.powers!);
  };
}

/** A rescuer who has been caged meanwhile gets nothing. */
function spur(racer: Racer, tick: number, { teams }: Rules): void {
  if (!teams || tick < racer.stunnedUntil) return;
  racer.dashUntil = tick + teams.spurTicks;
  racer.protectedUntil = Math.max(racer.protectedUntil, tick + teams.spurProtectionTicks);
}

/** An attack only begins its warning here, so the warning starts on the same tick on every screen. */
const EFFECTS: Record<EffectKind, Apply> = {
  strike: onPowers((powers, { tick, source, target }, { strikeWarningTicks }) => {
    powers.strike ??= { power: 'strike', by: source ?? target, tick: tick + strikeWarningTicks };
  }),
  lure: onPowers((powers, { tick, source, target }, { lureTicks }) => {
    powers.lure ??= { power: 'lure', by: source ?? target, tick: tick + lureTicks };
  }),
  pace: onPowers((powers, { amount }) => {
    powers.meterRate = amount;
  }),
  deal: onPowers((powers, { amount }) => {
    powers.held = POWERS[amount] ?? null;
    powers.meter = 0;
  }),
  key(racer, { tick, amount }, level) {
    if (amount < level.keys.length) racer.keys |= 1 << amount;
    if (racer.progress === 0) finishIfDue(level, racer, tick);
  },
  free(racer, { tick, source, target }, { rules }) {
    if (!racer.part || tick >= racer.stunnedUntil) return;
    racer.stunnedUntil = tick;
    racer.protectedUntil = 0;
    spur(racer, tick, rules);
    // A turn that was tapped in the cage would otherwise wait for as long as the cage was to last.
    racer.wishUntil = Math.min(racer.wishUntil, tick + rules.tapTicks);
    changePart(racer, { rescuers: [...racer.part.rescuers, source ?? target] });
  },
  spur: (racer, { tick }, { rules }) => spur(racer, tick, rules),
};

/** Changes `step`'s own copy of the racer. */
export function applyEffect(level: Level, racer: Racer, effect: Effect): void {
  EFFECTS[effect.effect](racer, effect, level);
}
