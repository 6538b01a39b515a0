import { STYLES } from '../../shared/maze/styles.js';
import type { Level } from '../../shared/race/state.js';
import { buildLevel } from './build.js';

/** Days take the generators in turn. */
export function buildDailyLevel(seed: string, dayNumber: number): Level {
  return buildLevel(seed, {
    world: 'neon',
    size: 'medium',
    style: STYLES[dayNumber % STYLES.length]!,
    keys: 3,
    lairs: 3,
  });
}
