import type { Feature } from '../maze/features.js';
import type { PowerRules } from '../mechanics/powers/power.js';
import type { HuntRules, TeamRules } from '../mechanics/sides/part.js';

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Positions are whole numbers, this many to a tile. Every replay assumes it, as it does the tick rate. */
export const TILE_UNITS = 420;

/** Raised whenever `step` changes. It keeps each older behaviour for the replays that carry that version. */
export const RULES_VERSION = 5;

export interface Rules {
  readonly runUnitsPerTick: number;
  readonly dashUnitsPerTick: number;
  /** Replays from before features leave these out. Each must divide half a tile, for par to be exact. */
  readonly mudUnitsPerTick?: number;
  /** Never more than a dash, which is as much as the fog's margin covers. */
  readonly boostUnitsPerTick?: number;
  readonly dashTicks: number;
  readonly dashRechargeTicks: number;
  /** How long a tap waits for a junction. */
  readonly tapTicks: number;
  /** How far past a junction a late press still takes it. */
  readonly cornerUnits: number;
  /** How long a chaser takes over one tile. */
  readonly strideTicks: number;
  readonly catchUnits: number;
  readonly stunTicks: number;
  readonly protectionTicks: number;
  /** Each further catch stuns for this much less, and protects for longer. Left out, all catches are alike. */
  readonly mercyTicks?: number;
  /** Left out in a race with no powers. */
  readonly powers?: PowerRules;
  /** Each is left out unless the race is of its kind. Among teams, a catch's stun is the time in the cage. */
  readonly teams?: TeamRules;
  readonly hunt?: HuntRules;
}

export const RULES: Rules = {
  runUnitsPerTick: 42,
  dashUnitsPerTick: 70,
  mudUnitsPerTick: 15,
  boostUnitsPerTick: 70,
  dashTicks: 36,
  dashRechargeTicks: 360,
  tapTicks: 24,
  cornerUnits: 126,
  strideTicks: 14,
  catchUnits: 252,
  stunTicks: 180,
  protectionTicks: 120,
};

export const MAX_RACERS = 32;
export const MAX_KEYS = 6;
export const MAX_CHASERS = 6;
export const MAX_RACE_SIDE = 129;
/** Nearly five hours. It bounds the work that a replay file can ask for, so it must never be lowered. */
export const MAX_RACE_TICKS = 2 ** 20;

/** How much of a chaser's committed path is shown, to players and rivals alike. */
export const WARNING_TICKS = 18;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

export function ticksToRun(steps: number, rules: Rules): number {
  return Math.ceil(Math.round(steps * TILE_UNITS) / rules.runUnitsPerTick);
}

/** Units a tick on a tile with this feature, for a racer who is not dashing. */
export function floorSpeed(rules: Rules, feature: Feature | undefined): number {
  if (feature?.kind === 'mud') return rules.mudUnitsPerTick ?? rules.runUnitsPerTick;
  if (feature?.kind === 'boost') return rules.boostUnitsPerTick ?? rules.runUnitsPerTick;
  return rules.runUnitsPerTick;
}

/** The most that mercy counts: from the catch after this many on, nothing more changes. */
const MERCIFUL_CATCHES = 3;
/** Protection grows this many times as fast as the stun shrinks. */
const MERCY_PROTECTION = 4;

/** What a racer's latest catch costs, and how long they are safe after it. */
export function catchTicks(rules: Rules, catches: number): { stun: number; protection: number } {
  const mercy = (rules.mercyTicks ?? 0) * Math.min(catches - 1, MERCIFUL_CATCHES);
  return {
    stun: Math.max(0, rules.stunTicks - mercy),
    protection: rules.protectionTicks + MERCY_PROTECTION * mercy,
  };
}
