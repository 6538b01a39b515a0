export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Positions are whole numbers, this many to a tile. Every replay assumes it, as it does the tick rate. */
export const TILE_UNITS = 420;

/** Raised whenever `step` changes. It keeps each older behaviour for the replays that carry that version. */
export const RULES_VERSION = 2;
export const FIRST_RULES_WITH_EFFECTS = 2;

export interface Rules {
  readonly runUnitsPerTick: number;
  readonly dashUnitsPerTick: number;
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
}

export const RULES: Rules = {
  runUnitsPerTick: 42,
  dashUnitsPerTick: 70,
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
export const MAX_KEYS = 4;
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
  return Math.ceil((steps * TILE_UNITS) / rules.runUnitsPerTick);
}
