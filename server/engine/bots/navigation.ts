import { minBy, range } from '../../../shared/base/lists.js';
import { fixturesIn, isFixture } from '../../../shared/maze/features.js';
import { NO_TILE, type Tile, WALL } from '../../../shared/maze/grid.js';
import { SIGHT_TILES } from '../../../shared/race/fog.js';
import { hasKey, type KeyRing, keysMissing } from '../../../shared/maze/keys.js';
import { seconds } from '../../../shared/race/rules.js';
import type { Level } from '../../../shared/race/state.js';
import type { RaceView } from '../../../shared/race/view.js';
import {
  type CostField,
  costIn,
  downhill,
  fieldFrom,
  fieldTo,
  isReached,
} from '../../../shared/routes/cost-field.js';
import { buildGraph, type Graph } from '../../../shared/routes/graph.js';
import { bestPlan, fieldFor, mapRoutes, type RouteMap, routesOf } from '../../../shared/routes/plan.js';
import { keyInFog } from './fogged-keys.js';
import type { Traits } from '../../../shared/race/skills.js';

/** In fog a rival keeps its choice of key this long, and meanwhile only looks for a new way to it. */
const RECONSIDER_TICKS = seconds(3);

type Known = Pick<RaceView, 'level' | 'fog'>;

/** Where a rival is going. It is worked out from the rival's own view, with unknown tiles taken to be open. */
export interface Objective {
  readonly collected: number;
  /** How many features it knew of. */
  readonly featureCount: number;
  readonly goals: readonly Tile[];
  readonly chosenTick: number;
  readonly field: CostField;
}

/** Who is planning, and where and when. */
export interface Planner {
  readonly known: Known;
  readonly traits: Traits;
  readonly ring: KeyRing;
  readonly from: Tile;
  readonly tick: number;
}

const stepCounts = new WeakMap<Level, RouteMap>();

/** The level as a rival sees its floors. */
function asPlanned(level: Level, { plansBy }: Traits): Level {
  return plansBy === 'steps' ? { ...level, features: fixturesIn(level.features) } : level;
}

/** Without fog, every rival in a race that plans the same way shares one map. */
function routesFor(level: Level, traits: Traits): RouteMap {
  if (traits.plansBy !== 'steps' || level.features.size === 0) return routesOf(level);
  if (!stepCounts.has(level)) stepCounts.set(level, mapRoutes(asPlanned(level, traits)));
  return stepCounts.get(level)!;
}

function objectiveFor(
  { known: { level }, ring, tick }: Planner,
  key: number | undefined,
): Omit<Objective, 'field'> {
  const goals = key === undefined ? level.exits : [level.keys[key]!];
  return { collected: ring.keys, featureCount: level.features.size, goals, chosenTick: tick };
}

function chooseInOpen(planner: Planner): Objective {
  const { known, traits, ring, from } = planner;
  const routes = routesFor(known.level, traits);
  const missing = range(known.level.keys.length).filter((key) => !hasKey(ring, key));
  const key =
    traits.keyOrder === 'nearest' && keysMissing(ring) > 0
      ? minBy(missing, (each) => costIn(fieldFor(routes, each, ring.keys), from))
      : bestPlan(routes, from, ring).key;
  return { ...objectiveFor(planner, key), field: fieldFor(routes, key, ring.keys) };
}

/** Searches see new walls for themselves, so a fogged map's graph is built again only for a new feature. */
function graphInFog(old: Objective | null, { known: { level }, traits }: Planner): Graph {
  return old?.featureCount === level.features.size
    ? old.field.graph
    : buildGraph(asPlanned(level, traits), level.rules);
}

export function chooseInFog(old: Objective | null, planner: Planner): Objective {
  const { known, traits, ring, from } = planner;
  const graph = graphInFog(old, planner);
  const objective = objectiveFor(
    planner,
    keyInFog(known.level, fieldFrom(graph, from, ring.keys), ring, traits),
  );
  return { ...objective, field: fieldTo(graph, objective.goals, ring.keys, [], from) };
}

/** A new shortcut may pay wherever it is. A wall or a floor matters only if it lies on the way ahead. */
function isSpoilt({ field, featureCount }: Objective, { maze, features }: Level, from: Tile): boolean {
  const ahead = downhill(field, from, 2 * SIGHT_TILES + 10);
  if (ahead.some((tile) => maze.tiles[tile] === WALL)) return true;
  if (featureCount === features.size) return false;
  return [...features]
    .slice(featureCount)
    .some(([tile, feature]) => isFixture(feature) || ahead.includes(tile));
}

/** A new way to the same goals, through all that the fog has shown since. */
function rerouted(old: Objective, planner: Planner): Objective {
  const field = fieldTo(graphInFog(old, planner), old.goals, old.collected, [], planner.from);
  return { ...old, featureCount: planner.known.level.features.size, field };
}

/** Keeps the objective until a key is collected, or the fog shows something that spoils it. */
export function currentObjective(old: Objective | null, planner: Planner): Objective {
  const { known, ring, from, tick } = planner;
  const hasWay = old?.collected === ring.keys && isReached(old.field, from);
  if (!known.fog) return hasWay ? old : chooseInOpen(planner);
  if (hasWay && !isSpoilt(old, known.level, from)) return old;
  const keepsKey = old?.collected === ring.keys && tick < old.chosenTick + RECONSIDER_TICKS;
  const kept = keepsKey ? rerouted(old, planner) : null;
  return kept && isReached(kept.field, from) ? kept : chooseInFog(old, planner);
}

/** The costs to an objective's goals with some tiles ruled out. In fog they are soon out of date, so the search ends at `from`. */
export function fieldAvoiding(
  { fog }: Known,
  objective: Objective,
  avoided: Iterable<Tile>,
  from: Tile,
): CostField {
  const { field, goals, collected } = objective;
  return fieldTo(field.graph, goals, collected, avoided, fog ? from : NO_TILE);
}
