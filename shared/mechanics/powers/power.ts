/** Replays store a power by its place in this list, so new ones go at the end. */
export const POWERS = ['guide', 'drill', 'barrier', 'strike', 'lure'] as const;
export type Power = (typeof POWERS)[number];

/** The powers that act on other racers. */
export const ATTACKS: readonly Power[] = ['barrier', 'strike', 'lure'];

export interface PowerRules {
  /** What a full meter holds, and what it holds at the start. */
  readonly meterUnits: number;
  readonly startingMeterUnits: number;
  readonly guideTicks: number;
  /** How long a Barrier takes to rise, how long it lasts in all, and how long it can hold any one racer. */
  readonly barrierRiseTicks: number;
  readonly barrierTicks: number;
  readonly barrierHoldTicks: number;
  readonly strikeWarningTicks: number;
  readonly strikeStunTicks: number;
  readonly lureTicks: number;
  readonly lureStrideTicks: number;
  /** How long after a hit no attack can touch the same racer. */
  readonly immunityTicks: number;
}

export const POWER_RULES: PowerRules = {
  meterUnits: 7800,
  startingMeterUnits: 4800,
  guideTicks: 150,
  barrierRiseTicks: 30,
  barrierTicks: 570,
  barrierHoldTicks: 90,
  strikeWarningTicks: 42,
  strikeStunTicks: 90,
  lureTicks: 420,
  lureStrideTicks: 8,
  immunityTicks: 180,
};

/** A power, who used it, and the tick that matters about it. */
export interface Use {
  readonly power: Power;
  readonly by: number;
  readonly tick: number;
}

/** One racer's own powers, and the others' powers that are acting on them. */
export interface PowerState {
  meter: number;
  /** Units a tick. The server sets it, since it depends on the other racers. */
  meterRate: number;
  held: Power | null;
  /** The racer's latest power. The mode reads it once its tick has settled. */
  used: Omit<Use, 'by'> | null;
  guidedUntil: number;
  /** When the Drill in hand was started, or 0 while it is not running. */
  drillingSince: number;
  /** How long a Barrier has been holding the racer. */
  waitedTicks: number;
  /** A Strike that is gathering, with the tick on which it lands. */
  strike: Use | null;
  /** A Lure that is on, with the tick on which it ends. */
  lure: Use | null;
  /** The latest attack that touched the racer, and the latest Strike that they dashed through. */
  hit: Use | null;
  dodge: Use | null;
  immuneUntil: number;
}

export function newPowerState({ startingMeterUnits }: PowerRules): PowerState {
  return {
    meter: startingMeterUnits,
    meterRate: 0,
    held: null,
    used: null,
    guidedUntil: 0,
    drillingSince: 0,
    waitedTicks: 0,
    strike: null,
    lure: null,
    hit: null,
    dodge: null,
    immuneUntil: 0,
  };
}

/** Field by field, as `copyRacer` is. */
export function copyPowerState(powers: Readonly<PowerState>): PowerState {
  return {
    meter: powers.meter,
    meterRate: powers.meterRate,
    held: powers.held,
    used: powers.used,
    guidedUntil: powers.guidedUntil,
    drillingSince: powers.drillingSince,
    waitedTicks: powers.waitedTicks,
    strike: powers.strike,
    lure: powers.lure,
    hit: powers.hit,
    dodge: powers.dodge,
    immuneUntil: powers.immuneUntil,
  };
}
