import { DAILY_TWISTS, type DayTerms, themeOf } from '../../../shared/formats/daily.js';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { RULES, RULES_VERSION } from '../../../shared/race/rules.js';
import type { Steps } from '../../../shared/base/steps.js';
import { buildingLevel } from './build.js';

export interface DailyCourse {
  readonly day: string;
  /** A maze link's text. */
  readonly maze: string;
  readonly terms: DayTerms;
  readonly parTicks: number;
}

export function* buildingDailyCourse(seed: string, day: string): Steps<DailyCourse> {
  const { world, twist } = themeOf(day);
  const { size = 'medium', keys = 3, lairs = 3, fog = false, rules } = DAILY_TWISTS[twist];
  const level = yield* buildingLevel(seed, { world, size, keys, lairs });
  const terms = { world, twist, fog, rulesVersion: RULES_VERSION, rules: { ...RULES, ...rules?.(RULES) } };
  return { day, maze: encodeLayout(level), terms, parTicks: level.parTicks };
}
