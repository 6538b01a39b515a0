import { type Feature, isFixture, isSlow, stepFrom } from '../../../shared/maze/features.js';
import { canGo, neighbour, NO_TILE } from '../../../shared/maze/grid.js';
import { keysMissing } from '../../../shared/maze/keys.js';
import type { Fight } from '../../../shared/race/running-order.js';
import type { Racer, RaceState } from '../../../shared/race/state.js';
import { FEATURE_LOOKS } from '../../features/index.js';
import { t } from '../../languages/translate.js';
import { isDazed, nameAt, type Scenery } from '../../picture/picture.js';

/** Why a feature is holding the racer up. */
function featureNews({ level }: Scenery, racer: Readonly<Racer>, tick: number): string | null {
  const { tile, heading, keys } = racer;
  const adviceOn = (feature?: Feature): string | null =>
    (feature && FEATURE_LOOKS[feature.kind].advice?.(feature, level)) ?? null;
  const here = level.features.get(tile);
  if (racer.moving) return isSlow(level.rules, here) && tick >= racer.dashReadyAt ? adviceOn(here) : null;
  const way = racer.wish ?? heading;
  if (!canGo(level.maze, tile, way) || stepFrom(level, tile, way, keys) !== NO_TILE || racer.steps === 0)
    return null;
  const ahead = level.features.get(neighbour(level.maze, tile, way));
  return adviceOn(isFixture(ahead) ? ahead : here);
}

/** What is holding a running racer up, where no mechanic has advice for them. */
export function hindranceOf(scenery: Scenery, racer: Readonly<Racer>, tick: number): string | null {
  return isDazed(racer, tick) ? t('goal.caught') : featureNews(scenery, racer, tick);
}

export function objectiveOf(scenery: Scenery, racer: Readonly<Racer>): string {
  const [count, keysInMaze] = [keysMissing(racer), scenery.level.keys.length];
  if (count === 0) return t(keysInMaze > 0 ? 'goal.exitOpen' : 'goal.exit');
  if (racer.keysNeeded === keysInMaze) return t('goal.allKeys', { count });
  return t(racer.keys ? 'goal.moreKeys' : 'goal.anyKeys', { count });
}

/** For a watcher: who is fighting, and what each still needs. */
export function fightText(scenery: Scenery, { racers }: RaceState, { racer, nearest }: Fight): string {
  const describe = (index: number): string => {
    const missing = racers[index] ? keysMissing(racers[index]) : 0;
    return t('goal.fighter', { name: nameAt(scenery, index), count: missing });
  };
  return nearest === null
    ? t('goal.watchOne', { racer: describe(racer) })
    : t('goal.watchTwo', { racer: describe(racer), nearest: describe(nearest) });
}
