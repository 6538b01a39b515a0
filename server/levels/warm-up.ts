import { MAX_CHASERS, MAX_KEYS } from '../../shared/race/rules.js';
import { WORLD_NAMES } from '../../shared/worlds.js';
import { buildLevel } from './build.js';

/** Until V8 has compiled the builder, a level takes it up to ten times as long. That is best spent before any race can feel it. */
export function warmUpBuilder(): void {
  for (const world of WORLD_NAMES)
    buildLevel('warm-up', { world, size: 'large', keys: MAX_KEYS, lairs: MAX_CHASERS });
}
