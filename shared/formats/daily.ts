import { weekdayOf } from '../base/days.js';
import { MAX_KEYS } from '../maze/keys.js';
import type { WorldName } from '../maze/worlds.js';
import type { Size } from '../modes/settings.js';
import { MAX_CHASERS, type Rules } from '../race/rules.js';
import { TWISTS } from './cup/twists.js';

interface DailyTwist {
  readonly size?: Size;
  readonly keys?: number;
  readonly lairs?: number;
  readonly fog?: boolean;
  readonly rules?: (rules: Rules) => Partial<Rules>;
}

/** Days are stored with these names, so none may be taken away. */
export type DailyTwistName = 'sprint' | 'turbo' | 'swarm' | 'hoard' | 'fog' | 'marathon' | 'frenzy';

export const DAILY_TWISTS: Record<DailyTwistName, DailyTwist> = {
  sprint: { size: 'small', lairs: 2 },
  turbo: { rules: TWISTS.turbo.rules },
  swarm: { lairs: MAX_CHASERS },
  hoard: { keys: MAX_KEYS },
  fog: { fog: true, keys: 2, lairs: 1 },
  marathon: { size: 'large', lairs: 4 },
  frenzy: { rules: ({ strideTicks }) => ({ strideTicks: strideTicks - 3 }) },
};

/** From Monday. */
const WEEK = [
  { world: 'neon', twist: 'sprint' },
  { world: 'marsh', twist: 'turbo' },
  { world: 'speedway', twist: 'swarm' },
  { world: 'castle', twist: 'hoard' },
  { world: 'cosmos', twist: 'frenzy' },
  { world: 'speedway', twist: 'marathon' },
  { world: 'marsh', twist: 'fog' },
] as const;

export function themeOf(day: string): { world: WorldName; twist: DailyTwistName } {
  return WEEK[weekdayOf(day)]!;
}

/** All that a day is raced on, beside its maze. It is stored as the day begins, so that a deploy cannot change it. */
export interface DayTerms {
  readonly world: WorldName;
  /** Null for a day from before twists. */
  readonly twist: DailyTwistName | null;
  readonly fog: boolean;
  readonly rulesVersion: number;
  readonly rules: Rules;
}

/** Why a run of the daily race does not go on the board. */
export type Practice = 'paused' | 'assisted' | 'day-over';

export interface DailyInfo {
  readonly name: 'daily';
  readonly day: string;
  readonly terms: DayTerms;
  /** Of the run under way, or the last one. */
  readonly practice?: Practice;
}

/** Every day that was stored without terms had these. They are written out, so that they stay when `RULES` changes. */
export const PLAIN_TERMS: DayTerms = {
  world: 'neon',
  twist: null,
  fog: false,
  rulesVersion: 1,
  rules: {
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
  },
};
