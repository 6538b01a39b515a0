import { minBy, range } from '../../shared/lists.js';
import { type Features, isFixture, stepFrom, withoutKinds } from '../../shared/maze/features.js';
import { type Direction, DIRECTIONS, straightDistance, type Tile, WALL } from '../../shared/maze/grid.js';
import { SIGHT_TILES } from '../../shared/race/fog.js';
import { hasKey, type KeyRing, keysMissing } from '../../shared/race/keys.js';
import type { Level } from '../../shared/race/state.js';
import type { RaceView } from '../../shared/race/view.js';
import { type CostField, costIn, downhill, fieldTo } from '../../shared/routes/cost-field.js';
import { bestPlan, fieldFor, mapRoutes, type RouteMap, routesOf } from '../../shared/routes/plan.js';
import type { Traits } from './skills.js';

type Known = Pick<RaceView, 'level' | 'fog'>;

/** Where a rival is going. It is worked out from the rival's own view, with unknown tiles taken to be open. */
export interface Objective {
  readonly collected: number;
  /** The features that it knew of. */
  readonly features: Features;
  readonly goals: readonly Tile[];
  readonly field: CostField;
}

const stepCounts = new WeakMap<Level, RouteMap>();

/** Without fog, every rival in a race that plans the same way shares one map. */
function routesFor({ level, fog }: Known, { plansBy }: Traits): RouteMap {
  if (plansBy !== 'steps' || level.features.size === 0) return fog ? mapRoutes(level) : routesOf(level);
  const known = fog ? undefined : stepCounts.get(level);
  const routes = known ?? mapRoutes({ ...level, features: withoutKinds(level.features, ['mud', 'boost']) });
  if (!fog) stepCounts.set(level, routes);
  return routes;
}

function planObjective(known: Known, from: Tile, ring: KeyRing, traits: Traits): Objective {
  const { keys, exits, features } = known.level;
  const routes = routesFor(known, traits);
  const missing = range(keys.length).filter((key) => !hasKey(ring, key));
  const key =
    traits.keyOrder === 'nearest' && keysMissing(ring) > 0
      ? minBy(missing, (each) => costIn(fieldFor(routes, each, ring.keys), from))
      : bestPlan(routes, from, ring).key;
  return {
    collected: ring.keys,
    features: known.fog ? new Map(features) : features,
    goals: key === undefined ? exits : [keys[key]!],
    field: fieldFor(routes, key, ring.keys),
  };
}

/** A new shortcut may pay wherever it is. A wall or a floor matters only if it lies on the way ahead. */
function isSpoilt({ field, features: planned }: Objective, { maze, features }: Level, from: Tile): boolean {
  const ahead = downhill(field, from, 2 * SIGHT_TILES + 10);
  if (ahead.some((tile) => maze.tiles[tile] === WALL)) return true;
  if (planned.size === features.size) return false;
  return [...features].some(
    ([tile, feature]) => !planned.has(tile) && (isFixture(feature) || ahead.includes(tile)),
  );
}

/** Keeps the objective until a key is collected, or the fog shows something that spoils it. */
export function currentObjective(
  old: Objective | null,
  known: Known,
  from: Tile,
  ring: KeyRing,
  traits: Traits,
): Objective {
  const holds =
    old?.collected === ring.keys &&
    costIn(old.field, from) < Infinity &&
    !(known.fog && isSpoilt(old, known.level, from));
  return holds ? old : planObjective(known, from, ring, traits);
}

/** The costs to an objective's goals with some tiles ruled out, and with any walls that the fog has shown since. */
export function fieldAvoiding(
  { level: { maze }, fog }: Known,
  { field, goals, collected }: Objective,
  avoided: Iterable<Tile>,
): CostField {
  const ruledOut = [...avoided];
  if (fog)
    for (let tile = 0; tile < maze.tiles.length; tile++) if (maze.tiles[tile] === WALL) ruledOut.push(tile);
  return fieldTo(field.links, goals, collected, ruledOut);
}

/** A depth-first search carried out on foot. */
export interface Exploration {
  readonly collected: number;
  readonly goals: readonly Tile[];
  readonly stack: Tile[];
  readonly visited: Set<Tile>;
}

/**
 * The next step of the search: the unvisited branch that points most nearly at the goal, skipping those that are
 * visibly dead ends, or else one step back. There is none if a gate or a portal is in the way of that.
 */
export function exploreOn(
  { stack, visited, goals }: Exploration,
  known: Known,
  objective: Objective,
  from: Tile,
): Direction | undefined {
  const { level } = known;
  const depth = stack.indexOf(from);
  if (depth < 0) stack.push(from);
  else stack.length = depth + 1;
  visited.add(from);
  const field = fieldAvoiding(known, { ...objective, goals }, visited);
  const landing = (way: Direction): Tile => stepFrom(level, from, way, objective.collected);
  const branches = DIRECTIONS.filter((way) => costIn(field, landing(way)) < Infinity);
  return (
    minBy(branches, (way) => straightDistance(level.maze, landing(way), goals[0]!)) ??
    DIRECTIONS.find((way) => landing(way) === stack.at(-2))
  );
}
