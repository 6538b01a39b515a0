import { onFuse } from '../../race/fuse.js';
import { duration } from '../../race/rules.js';
import { isRunning } from '../../race/state.js';
import { Numbers, type SettledRace } from '../mechanic.js';
import { aimAhead, attackOn, attackState, beginAttack, dealsOnFuse, makeImmune } from './attacks.js';
import { heldPower } from './meter.js';
import type { Power, PowerTactics } from './power.js';

const numbers = new Numbers('powers', { lureTicks: duration(420), lureStrideTicks: duration(8) });

/** The chasers need time to get there, so it is dealt only while the leader has this far to go. */
const LEAST_STEPS_LEFT = 45;

function isInPlay(race: SettledRace): boolean {
  return (
    dealsOnFuse(race, 'lure') + onFuse(race, 'lure').length > 0 ||
    race.state.racers.some(
      (racer) => isRunning(racer) && (attackOn(racer, 'lure') ?? heldPower(racer) === 'lure'),
    )
  );
}

/** It sends every chaser after the leader, at speed. */
export const lure: Power = {
  numbers,
  odds: [0, 1, 2],

  /** Chasers can follow only one at a time. */
  mayDeal: (race, [leader]) =>
    race.level.lairs.length > 0 &&
    leader !== undefined &&
    leader.stepsLeft >= LEAST_STEPS_LEFT &&
    !isInPlay(race),

  aim: (race, user) => aimAhead(race, user, 'lure', 1),
  onEffect: (level, racer, effect) => beginAttack(racer, 'lure', effect, numbers.of(level).lureTicks),

  /** A catch ends it, and counts as its hit. */
  onCatch(level, racer, _, tick) {
    const attack = attackOn(racer, 'lure');
    if (!attack) return;
    attackState.change(racer, { hit: { ...attack, tick } });
    makeImmune(level, racer, racer.stunnedUntil);
  },
};

export const lureTactics: PowerTactics = {
  isGoodMoment: () => true,

  /** One that is still on the fuse counts from its own tick. */
  bait(race, tick) {
    const lured = race.state.racers.findIndex(
      (racer) => isRunning(racer) && tick < (attackOn(racer, 'lure')?.tick ?? 0),
    );
    const racer = lured >= 0 ? lured : onFuse(race, 'lure').find((effect) => effect.tick <= tick)?.target;
    return racer === undefined ? undefined : { racer, strideTicks: numbers.of(race.level).lureStrideTicks };
  },
};
