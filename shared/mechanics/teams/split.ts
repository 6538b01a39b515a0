import { minBy, range } from '../../base/lists.js';
import { EVERY_KEY, NO_KEYS } from '../../maze/features.js';
import type { Tile } from '../../maze/grid.js';
import { ticksToRun, TILE_UNITS } from '../../maze/speeds.js';
import type { Level } from '../../race/state.js';
import { costIn } from '../../routes/cost-field.js';
import { fieldFor, type RouteMap, routesOf } from '../../routes/plan.js';

/** Someone who can fetch keys: where they will be free to begin, and the cost until then. */
export interface Fetcher {
  readonly tile: Tile;
  readonly cost: number;
}

export interface Split {
  /** For each fetcher, their keys in order. A key that nobody can reach yet is left out. */
  readonly errands: readonly (readonly number[])[];
  /** Until the last of them is at an exit. */
  readonly cost: number;
}

/** Shares keys out so that the team is home soon. The furthest go first, each to whoever could still be home soonest. */
export function splitKeys(
  routes: RouteMap,
  fetchers: readonly Fetcher[],
  keys: readonly number[],
  held: number,
): Split {
  const costOf = (fetcher: number, errand: readonly number[]): number => {
    let { tile, cost } = fetchers[fetcher]!;
    for (const key of errand) {
      cost += costIn(fieldFor(routes, key, held), tile);
      tile = routes.keys[key]!;
    }
    return cost + costIn(fieldFor(routes, undefined, EVERY_KEY), tile);
  };
  const errands = fetchers.map((): number[] => []);
  const soonest = (key: number): number => Math.min(...errands.map((_, fetcher) => costOf(fetcher, [key])));
  for (const key of keys
    .filter((each) => soonest(each) < Infinity)
    .toSorted((a, b) => soonest(b) - soonest(a))) {
    const options = errands.flatMap((errand, fetcher) =>
      range(errand.length + 1).map((place) => ({ fetcher, errand: errand.toSpliced(place, 0, key) })),
    );
    const best = minBy(options, ({ fetcher, errand }) => costOf(fetcher, errand))!;
    errands[best.fetcher] = best.errand;
  }
  return { errands, cost: Math.max(...errands.map((errand, fetcher) => costOf(fetcher, errand))) };
}

/** A good time for a team of this size, with no dash and no chaser. Where doors must be opened in turn, it is one racer's par. */
export function teamPar(level: Level, size: number): number {
  const fetchers = range(size).map(() => ({ tile: level.start, cost: 0 }));
  const { errands, cost } = splitKeys(routesOf(level), fetchers, range(level.keys.length), NO_KEYS);
  if (errands.flat().length < level.keys.length) return level.parTicks;
  return Math.min(level.parTicks, ticksToRun(cost / TILE_UNITS, level.rules));
}
