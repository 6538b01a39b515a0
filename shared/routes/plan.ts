import { type Course, FEATURES, landingOf } from '../maze/features.js';
import type { Grid, Tile } from '../maze/grid.js';
import { canTake, type KeyRing, keysAfter, keysMissing } from '../maze/keys.js';
import { type Speeds, ticksToRun, TILE_UNITS } from '../maze/speeds.js';
import { type CostField, costIn, downhill, fieldTo } from './cost-field.js';
import { buildGraph, type Graph } from './graph.js';

/** As much of a level as planning reads. */
export interface Goals extends Course {
  readonly start: Tile;
  readonly exits: readonly Tile[];
  readonly doorKeys: number;
  readonly rules: Speeds;
}

/** All that is needed to cost a route from anywhere. Its tables fill in as they are asked for. */
export interface RouteMap extends Pick<Goals, 'keys' | 'exits' | 'doorKeys'> {
  readonly graph: Graph;
  /** One for each goal and each set of open doors. */
  readonly fields: (CostField | null)[];
  /** The cost from a key's tile to the end, for each ring of keys. 0 until it is known. */
  readonly onward: Float64Array;
}

export interface Plan {
  /** Infinity if too many keys, or every exit, is cut off. */
  readonly cost: number;
  /** The key to go for first, if any. */
  readonly key: number | undefined;
}

export function mapRoutes(goals: Goals): RouteMap {
  const { keys, exits, doorKeys, rules } = goals;
  return {
    keys,
    exits,
    doorKeys,
    graph: buildGraph(goals, rules),
    fields: Array.from({ length: (doorKeys + 1) * (keys.length + 1) }, () => null),
    onward: new Float64Array(((keys.length + 1) << keys.length) * keys.length),
  };
}

const mapped = new WeakMap<Goals, RouteMap>();
const lastMapped = new WeakMap<Grid, Goals>();

function hasSameRoutes(a: Goals, b: Goals): boolean {
  const speeds = ['runUnitsPerTick', ...Object.values(FEATURES).flatMap(({ speed }) => speed ?? [])] as const;
  const parts = ['features', 'keys', 'exits', 'doorKeys'] as const;
  return (
    parts.every((part) => a[part] === b[part]) && speeds.every((each) => a.rules[each] === b.rules[each])
  );
}

/** `mapRoutes`, worked out once for a level and its copies with other rules. It is not for a fogged map, whose tiles change. */
export function routesOf(level: Goals): RouteMap {
  const known = mapped.get(level);
  if (known) return known;
  const original = lastMapped.get(level.maze);
  const routes = original && hasSameRoutes(original, level) ? routesOf(original) : mapRoutes(level);
  mapped.set(level, routes);
  lastMapped.set(level.maze, level);
  return routes;
}

/** The costs to a key, or with none to the nearest exit, through the doors that the held keys open. */
export function fieldFor(routes: RouteMap, key: number | undefined, held: number): CostField {
  const { graph, keys, exits, doorKeys, fields } = routes;
  const place = (held & doorKeys) * (keys.length + 1) + (key ?? keys.length);
  return (fields[place] ??= fieldTo(graph, key === undefined ? exits : keys.slice(key, key + 1), held));
}

function costAfter(routes: RouteMap, key: number, { keys: before, keysNeeded }: Readonly<KeyRing>): number {
  const { keys, onward } = routes;
  const held = before | (1 << key);
  const place = ((keysNeeded << keys.length) + held) * keys.length + key;
  return (onward[place] ||= bestPlan(routes, keys[key]!, { keys: held, keysNeeded }).cost);
}

/** The cost of the quickest choice and order of keys, and the first of them. A key picked up on the way can only help, so each leg is planned alone. */
export function bestPlan(routes: RouteMap, from: Tile, ring: Readonly<KeyRing>): Plan {
  const hasEnough = keysMissing(ring) === 0;
  let cost = hasEnough ? costIn(fieldFor(routes, undefined, ring.keys), from) : Infinity;
  let best: number | undefined;
  for (let key = 0; key < routes.keys.length; key++) {
    if (ring.keys & (1 << key) || (hasEnough && !canTake(routes, ring, key))) continue;
    const total = costIn(fieldFor(routes, key, ring.keys), from) + costAfter(routes, key, ring);
    if (total >= cost && (hasEnough || best !== undefined)) continue;
    cost = total;
    best = key;
  }
  return { cost, key: best };
}

/** The costs to wherever the best plan goes first. */
export function bestField(routes: RouteMap, from: Tile, ring: Readonly<KeyRing>): CostField {
  return fieldFor(routes, bestPlan(routes, from, ring).key, ring.keys);
}

/** The cost of the best route for a racer who is still on the start. */
export function costFromStart(routes: RouteMap, start: Tile, keysNeeded: number): number {
  return bestPlan(routes, start, { keys: 0, keysNeeded }).cost;
}

/** The quickest time without a dash, for a racer who needs this many keys. */
export function parFor(goals: Goals, keysNeeded: number): number {
  return ticksToRun(costFromStart(routesOf(goals), goals.start, keysNeeded) / TILE_UNITS, goals.rules);
}

/** The tiles on which the next steps of the best route land, through the keys and on to an exit. */
export function routeAhead(goals: Goals, from: Tile, { keys, keysNeeded }: KeyRing, count: number): Tile[] {
  const routes = routesOf(goals);
  const ring = { keys, keysNeeded };
  const path: Tile[] = [];
  for (let tile: Tile | undefined = from; path.length < count; path.push(tile)) {
    ring.keys = keysAfter(goals, ring, tile);
    [tile] = downhill(bestField(routes, tile, ring), tile, 1);
    if (tile === undefined) break;
  }
  return path;
}

/** Every tile of the best route from the start, with both ends of each portal that it takes. */
export function bestRoute(goals: Goals, keysNeeded: number = goals.keys.length): Tile[] {
  const landings = routeAhead(goals, goals.start, { keys: 0, keysNeeded }, Infinity);
  return [goals.start, ...landings.flatMap((tile) => [...new Set([landingOf(goals, tile), tile])])];
}
