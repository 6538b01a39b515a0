import type { CupInfo } from './cup/cup.js';
import type { DailyInfo } from './daily.js';
import type { StreakInfo } from './streak.js';

/** What a room is for, with as much of that format's state as its members may know. */
export type FormatInfo =
  | { readonly name: 'match' }
  | CupInfo
  | StreakInfo
  | { readonly name: 'stage'; readonly stage: number }
  | DailyInfo;

export type FormatName = FormatInfo['name'];
export type InfoOf<Name extends FormatName> = Extract<FormatInfo, { name: Name }>;

export interface Allowances {
  /** Without them there is no lobby either: the race is the same for everyone, and can be raced again at any time. */
  readonly settings: boolean;
  /** How many people may race at once. The rest watch. */
  readonly people: number;
  readonly standIns: boolean;
  /** Whether a pause costs a lone player nothing, so that losing their connection may pause the race. */
  readonly freePause: boolean;
}
