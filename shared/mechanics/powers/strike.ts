import { orNull } from '../../base/codec.js';
import { chance } from '../../base/random.js';
import { DASH } from '../../race/commands.js';
import { duration } from '../../race/rules.js';
import { canBeCaught, type Racer } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { Numbers, State } from '../mechanic.js';
import {
  aimAhead,
  attackCodec,
  attackOn,
  attackState,
  beginAttack,
  dealsOnFuse,
  isImmune,
  makeImmune,
} from './attacks.js';
import { othersInView, type Power, type PowerTactics } from './power.js';

export const strikeNumbers = new Numbers('powers', {
  strikeWarningTicks: duration(42),
  strikeStunTicks: duration(90),
});

export const strikeState = new State('strike', {
  /** The latest that the racer dashed through. */
  dodge: orNull(attackCodec),
});

const MOST_STRUCK = 3;
/** One is dealt a second for every so many racers. */
const RACERS_PER_STRIKE = 8;

/** Whether a dash is what stands between the racer and a gathering Strike. */
export function shouldDodge(racer: Readonly<Racer>): boolean {
  const gathering = attackOn(racer, 'strike');
  return gathering !== undefined && Math.max(racer.protectedUntil, racer.dashReadyAt) <= gathering.tick;
}

/** After a warning, it stuns those ahead of its user, unless they are dashing. */
export const strike: Power = {
  numbers: strikeNumbers,
  states: [strikeState],
  odds: [1, 5, 2],

  /** Meters fill together early in a race, and Strikes that all land at once would only stop everyone. */
  mayDeal: (race, running) => dealsOnFuse(race, 'strike') < running.length / RACERS_PER_STRIKE,

  aim(race, user) {
    const landingTick = race.state.tick + COMMIT_TICKS + strikeNumbers.of(race.level).strikeWarningTicks;
    return aimAhead(race, user, 'strike', MOST_STRUCK, (racer) => racer.protectedUntil > landingTick);
  },

  onEffect: (level, racer, effect) =>
    beginAttack(racer, 'strike', effect, strikeNumbers.of(level).strikeWarningTicks),

  land(level, racer, attack) {
    const { strikeStunTicks, strikeWarningTicks } = strikeNumbers.of(level);
    if (attack.tick < racer.dashUntil) strikeState.change(racer, { dodge: attack });
    if (!canBeCaught(racer, attack.tick)) return;
    racer.caughtBy = null;
    racer.stunnedUntil = attack.tick + strikeStunTicks;
    racer.protectedUntil = racer.stunnedUntil + strikeWarningTicks;
    attackState.change(racer, { hit: attack });
    makeImmune(level, racer, racer.stunnedUntil);
  },
};

/** A dash this long before a Strike lands is still going when it does. */
const DODGE_TICKS = 8;

export const strikeTactics: PowerTactics = {
  isGoodMoment: (context) => othersInView(context).some((other) => !isImmune(other, context.tick)),

  /** A rival gets one chance to dodge each Strike, as the warning runs out. */
  presses({ rival, self, tick }) {
    const isDue = attackOn(self, 'strike')?.tick === tick + DODGE_TICKS && tick >= self.dashReadyAt;
    return isDue && chance(rival.random, rival.traits.dodgePercent) ? [DASH] : [];
  },
};
