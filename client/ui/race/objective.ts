import { type Feature, isFixture, isSlow, stepFrom } from '../../../shared/maze/features.js';
import { canGo, neighbour, NO_TILE } from '../../../shared/maze/grid.js';
import { keysMissing } from '../../../shared/maze/keys.js';
import { attackOn, attackState } from '../../../shared/mechanics/powers/attacks.js';
import { isBarred } from '../../../shared/mechanics/powers/barrier.js';
import { isDrilling } from '../../../shared/mechanics/powers/drill.js';
import { isGuided } from '../../../shared/mechanics/powers/guide.js';
import { shouldDodge } from '../../../shared/mechanics/powers/strike.js';
import type { Fight } from '../../../shared/race/running-order.js';
import type { Racer, RaceState } from '../../../shared/race/state.js';
import { FEATURE_LOOKS } from '../../features/index.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';
import type { Scenery } from '../../picture/picture.js';

/** What a power is doing to the racer, most urgent first. */
function powerNews({ entrants }: Scenery, racer: Readonly<Racer>, tick: number): string | null {
  const [strike, lure, { hit }] = [attackOn(racer, 'strike'), attackOn(racer, 'lure'), attackState.of(racer)];
  const nameOf = ({ by }: { by: number }): { name: string } => ({ name: isolated(entrants[by]!.name) });
  if (strike && racer.protectedUntil <= strike.tick)
    return t(shouldDodge(racer) ? 'goal.dodge' : 'goal.strikeComing', nameOf(strike));
  if (hit && tick < racer.stunnedUntil && racer.caughtBy === null) return t('goal.struck', nameOf(hit));
  if (tick < racer.stunnedUntil) return null;
  if (hit && isBarred(racer)) return t('goal.barred', nameOf(hit));
  if (lure) return t('goal.lured', nameOf(lure));
  if (isDrilling(racer)) return t('goal.drill');
  return isGuided(racer, tick) ? t('goal.guided') : null;
}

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

/** What the racer should do now. */
export function objectiveOf(scenery: Scenery, racer: Readonly<Racer>, tick: number): string {
  const news = powerNews(scenery, racer, tick);
  if (news) return news;
  if (tick < racer.stunnedUntil) return t('goal.caught');
  const hindrance = featureNews(scenery, racer, tick);
  if (hindrance) return hindrance;
  const [count, keysInMaze] = [keysMissing(racer), scenery.level.keys.length];
  if (count === 0) return t(keysInMaze > 0 ? 'goal.exitOpen' : 'goal.exit');
  if (racer.keysNeeded === keysInMaze) return t('goal.allKeys', { count });
  return t(racer.keys ? 'goal.moreKeys' : 'goal.anyKeys', { count });
}

/** For a watcher: who is fighting, and what each still needs. */
export function fightText({ entrants }: Scenery, { racers }: RaceState, { racer, nearest }: Fight): string {
  const describe = (index: number): string => {
    const missing = racers[index] ? keysMissing(racers[index]) : 0;
    return t('goal.fighter', { name: isolated(entrants[index]!.name), count: missing });
  };
  return nearest === null
    ? t('goal.watchOne', { racer: describe(racer) })
    : t('goal.watchTwo', { racer: describe(racer), nearest: describe(nearest) });
}
