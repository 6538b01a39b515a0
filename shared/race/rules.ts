import { type NumbersIn, optional, ranging, usualNumbers } from '../base/rule-numbers.js';
import { SPEED_TABLE, TILE_UNITS } from '../maze/speeds.js';

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Raise it when replays gain something that an earlier release cannot play, so that it refuses them as too new. */
export const RULES_VERSION = 6;

export const MAX_RACERS = 32;
export const MAX_CHASERS = 6;
/** Nearly five hours. It bounds the work that a replay file can ask for, so it must never be lowered. */
export const MAX_RACE_TICKS = 2 ** 20;

/** How much of a chaser's committed path is shown, to players and rivals alike. */
export const WARNING_TICKS = 18;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

/** To the hundredth. */
export function inSeconds(ticks: number): number {
  return Math.round((100 * ticks) / TICKS_PER_SECOND) / 100;
}

export const duration = ranging(0, MAX_RACE_TICKS);
const units = ranging(0, TILE_UNITS);

export const RULE_TABLE = {
  ...SPEED_TABLE,
  dashUnitsPerTick: units(70),
  dashTicks: duration(36),
  dashRechargeTicks: duration(360),
  /** How long a tap waits for a junction. */
  tapTicks: duration(24),
  /** How far past a junction a late press still takes it. */
  cornerUnits: units(126),
  /** How long a chaser takes over one tile. */
  strideTicks: duration(14),
  catchUnits: units(252),
  stunTicks: duration(180),
  protectionTicks: duration(120),
  /** Each further catch stuns for this much less, and protects for longer. Left out, all catches are alike. */
  mercyTicks: optional(duration()),
};

/** A race with mechanics also has a section of numbers for each, which only that mechanic reads. */
export type Rules = NumbersIn<typeof RULE_TABLE>;
export const RULES: Rules = usualNumbers(RULE_TABLE);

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
