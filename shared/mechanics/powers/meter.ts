import { drillIfAsked, followGuide } from '../../step/movement.js';
import { isGuided, type Level, type Racer } from '../../race/state.js';
import type { PowerRules, PowerState } from './power.js';

// These change the racer that they are given: `step` hands them its own copy.

/** The meter stands still while there is a power in hand or at work. */
export function fillMeter({ meterUnits }: PowerRules, powers: PowerState, tick: number): void {
  if (powers.held === null && tick >= powers.guidedUntil)
    powers.meter = Math.min(meterUnits, powers.meter + powers.meterRate);
}

/** Guide's protection ends with it. Any that a catch gave, and that lasts longer, stays. */
function stopGuide({ rules }: Level, racer: Racer, powers: PowerState, tick: number): void {
  if (racer.protectedUntil === powers.guidedUntil + rules.tapTicks) racer.protectedUntil = tick;
  powers.guidedUntil = tick;
}

/** The power button. What changes only this racer acts at once. The mode puts the rest on the fuse. */
export function pressPower(level: Level, racer: Racer, tick: number): void {
  const { powers } = racer;
  if (!powers || tick < racer.stunnedUntil) return;
  // A second press stops Guide or Drill, unless it is the other half of a double tap.
  const isSecondThought = (since: number): boolean => tick > since + level.rules.tapTicks;
  if (isGuided(racer, tick)) {
    if (isSecondThought(powers.used!.tick)) stopGuide(level, racer, powers, tick);
  } else if (powers.drillingSince > 0) {
    if (isSecondThought(powers.drillingSince)) powers.drillingSince = 0;
  } else if (powers.held === 'drill') {
    powers.drillingSince = tick;
    drillIfAsked(level, racer, tick);
  } else if (powers.held !== null) {
    powers.used = { power: powers.held, tick };
    powers.held = null;
    if (powers.used.power !== 'guide') return;
    powers.guidedUntil = tick + level.rules.powers!.guideTicks;
    racer.protectedUntil = Math.max(racer.protectedUntil, powers.guidedUntil + level.rules.tapTicks);
    followGuide(level, racer);
  }
}
