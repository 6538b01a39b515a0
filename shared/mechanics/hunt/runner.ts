import { range } from '../../base/lists.js';
import { NO_KEYS } from '../../maze/features.js';
import { straightDistance, type Tile } from '../../maze/grid.js';
import { canTake, keysAfter } from '../../maze/keys.js';
import { TILE_UNITS } from '../../maze/speeds.js';
import { isRunning, type Level } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { type CostField, costIn, downhill, fieldTo } from '../../routes/cost-field.js';
import { bestPlan, costFromStart, fieldFor, parFor, routesOf } from '../../routes/plan.js';
import type { Errand, RivalContext } from '../tactics.js';
import { noticedChasers } from '../threats.js';
import { isHunter } from './hunt.js';

/** A runner heeds the beasts and sparks that are this near, as the crow flies. */
const WARY_TILES = 8;
const LONGEST_DETOUR_STEPS = 24;
const GOOD_ROUTE_SHARE = 1.3;
/** Once a hunt has lasted this many times as long as its route, a runner takes its chances. */
const PATIENCE_PARS = 2;
const DASH_AT_STEPS = 2;

/** Runners scatter at the start, each to one of the keys that begin a good route, or one beast could catch them all. */
function firstKey(level: Level, keysNeeded: number, racer: number): number | undefined {
  const routes = routesOf(level);
  const costVia = (key: number): number =>
    costIn(fieldFor(routes, key, NO_KEYS), level.start) +
    bestPlan(routes, level.keys[key]!, { keys: 1 << key, keysNeeded }).cost;
  const limit = costFromStart(routes, level.start, keysNeeded) * GOOD_ROUTE_SHARE;
  const good = range(level.keys.length).filter((key) => costVia(key) <= limit);
  return keysNeeded > 0 ? good[racer % good.length] : undefined;
}

/** In a hunt, a runner keeps clear of the beasts, takes another key if its own is guarded, and dashes when cornered. */
export function runnerErrand({ rival, view, self, tile, tick }: RivalContext): Errand {
  const { level, state } = view;
  const routes = routesOf(level);
  const ring = { keys: keysAfter(level, self, tile), keysNeeded: self.keysNeeded };
  const isNear = (each: Tile): boolean => straightDistance(level.maze, tile, each) <= WARY_TILES;
  const beasts =
    tick < self.protectedUntil - COMMIT_TICKS
      ? []
      : noticedChasers(view, tile, tick, rival.traits.reactionTicks).filter(isNear);
  const key =
    ring.keys === 0 ? firstKey(level, self.keysNeeded, rival.racer) : bestPlan(routes, tile, ring).key;
  const goals = key === undefined ? level.exits : [level.keys[key]!];
  const straight = fieldFor(routes, key, ring.keys);
  const errand = (field: CostField): Errand => ({
    goal: goals[0]!,
    field,
    wantsDash:
      tick >= self.protectedUntil &&
      [self.tile, tile, ...downhill(field, tile, DASH_AT_STEPS)].some((each) => beasts.includes(each)),
  });
  if (beasts.length === 0 || tick > PATIENCE_PARS * parFor(level, self.keysNeeded)) return errand(straight);

  const sparks = state.racers.flatMap((racer) =>
    racer && isHunter(racer) && isRunning(racer) ? racer.tile : [],
  );
  const dangers = [...beasts, ...sparks.filter(isNear)].filter((each) => each !== tile);
  const safelyTo = (tiles: readonly Tile[]): CostField => fieldTo(routes.graph, tiles, ring.keys, dangers);
  const detour = safelyTo(goals);
  if (costIn(detour, tile) - costIn(straight, tile) <= LONGEST_DETOUR_STEPS * TILE_UNITS)
    return errand(detour);
  if (rival.traits.dash !== 'never' && self.dashReadyAt <= tick) return errand(straight);
  if (tick < self.dashUntil) return errand(straight);
  const otherKeys = level.keys.filter((_, each) => canTake(level, ring, each));
  const refuges = [level.start, ...level.keys, ...level.lairs].filter((each) => !isNear(each));
  const ways = [safelyTo(otherKeys), detour, safelyTo(refuges)];
  return errand(ways.find((field) => costIn(field, tile) < Infinity) ?? straight);
}
