import { isNonEmpty } from '../../../shared/base/lists.js';
import { pick } from '../../../shared/base/random.js';
import { bfsPath } from '../../../shared/maze/bfs.js';
import { type Feature, floorSpeed, isSlow } from '../../../shared/maze/features.js';
import { type Tile, WALL } from '../../../shared/maze/grid.js';
import { RULES } from '../../../shared/race/rules.js';
import { hasRoom, type Site, type Worth } from './site.js';

// A slow floor goes on the short side of a fork, and a fast one on the long side.

const FORKS_TRIED = 24;
const TILES_APART = 1.5;

/** Two ways between the same two spots on the best route. */
interface Fork {
  readonly short: readonly Tile[];
  readonly long: readonly Tile[];
}

function drawFork({ layout: { maze }, survey, random }: Site): Fork | null {
  const best = pick(random, survey.bestPaths);
  if (!isNonEmpty(best) || best.length < 3) return null;
  const tiles = maze.tiles.slice();
  tiles[pick(random, best.slice(1, -1))] = WALL;
  const other = bfsPath({ ...maze, tiles }, best[0], best.slice(-1));
  if (!other) return null;
  const split = best.findIndex((tile, at) => tile !== other[at]);
  const shared = best.toReversed().findIndex((tile, at) => tile !== other.at(-1 - at));
  const [short, long] = [best.slice(split, -shared), other.slice(split, -shared)];
  return short.some((tile) => long.includes(tile)) ? null : { short, long };
}

/** The plain steps that one tile of a floor adds to a run over it. Below 0 for a fast floor. */
function extraSteps(feature: Feature): number {
  return RULES.runUnitsPerTick / floorSpeed(RULES, feature) - 1;
}

/**
 * Lays `size` tiles of a floor along the middle of one side of a fork. Where it pays, it makes the long way the quicker. Where it only
 * tempts, it leaves the two ways close, with the short one still ahead.
 */
export function addFloor(
  site: Site,
  [, most]: Worth,
  feature: Feature,
  size: { least: number; most: number },
): void {
  for (let tried = 0; tried < FORKS_TRIED; tried++) {
    const fork = drawFork(site);
    if (!fork) continue;
    const side = isSlow(RULES, feature) ? fork.short : fork.long;
    const evenAt = (fork.long.length - fork.short.length) / Math.abs(extraSteps(feature));
    const count = Math.min(size.most, side.length, most > 0 ? Infinity : Math.ceil(evenAt) - 1);
    const suits = most > 0 ? count > evenAt + 1 : count > evenAt / 3;
    const tiles = side.slice((side.length - count) >> 1).slice(0, count);
    if (count < size.least || !suits || !tiles.every((tile) => hasRoom(site, tile, TILES_APART))) continue;
    for (const tile of tiles) site.features.set(tile, feature);
    return;
  }
}
