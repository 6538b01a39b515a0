import { minBy, range } from '../../shared/lists.js';
import { isFixture, withoutKinds } from '../../shared/maze/features.js';
import { NO_TILE, type Tile, WALL } from '../../shared/maze/grid.js';
import { SIGHT_TILES } from '../../shared/race/fog.js';
import { hasKey, type KeyRing, keysMissing } from '../../shared/race/keys.js';
import { seconds } from '../../shared/race/rules.js';
import type { Level } from '../../shared/race/state.js';
import type { RaceView } from '../../shared/race/view.js';
import { type CostField, costIn, downhill, fieldTo, isReached } from '../../shared/routes/cost-field.js';
import { linkUp } from '../../shared/routes/links.js';
import { bestPlan, fieldFor, mapRoutes, type RouteMap, routesOf } from '../../shared/routes/plan.js';
import type { Traits } from './skills.js';

/** Choosing a key takes a search for each. So in fog a rival keeps its choice this long, and only looks for a new way to it. */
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
  return plansBy === 'steps' ? { ...level, features: withoutKinds(level.features, ['mud', 'boost']) } : level;
}

/** Without fog, every rival in a race that plans the same way shares one map. */
function routesFor({ level, fog }: Known, traits: Traits): RouteMap {
  if (fog) return mapRoutes(asPlanned(level, traits));
  if (traits.plansBy !== 'steps' || level.features.size === 0) return routesOf(level);
  if (!stepCounts.has(level)) stepCounts.set(level, mapRoutes(asPlanned(level, traits)));
  return stepCounts.get(level)!;
}

export function chooseObjective({ known, traits, ring, from, tick }: Planner): Objective {
  const { keys, exits, features } = known.level;
  const routes = routesFor(known, traits);
  const missing = range(keys.length).filter((key) => !hasKey(ring, key));
  const key =
    traits.keyOrder === 'nearest' && keysMissing(ring) > 0
      ? minBy(missing, (each) => costIn(fieldFor(routes, each, ring.keys), from))
      : bestPlan(routes, from, ring).key;
  return {
    collected: ring.keys,
    featureCount: features.size,
    goals: key === undefined ? exits : [keys[key]!],
    chosenTick: tick,
    field: fieldFor(routes, key, ring.keys),
  };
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
function rerouted(old: Objective, { known: { level }, traits, from }: Planner): Objective {
  const featureCount = level.features.size;
  const links =
    featureCount === old.featureCount ? old.field.links : linkUp(asPlanned(level, traits), level.rules);
  return { ...old, featureCount, field: fieldTo(links, old.goals, old.collected, [], from) };
}

/** Keeps the objective until a key is collected, or the fog shows something that spoils it. */
export function currentObjective(old: Objective | null, planner: Planner): Objective {
  const { known, ring, from, tick } = planner;
  if (old?.collected !== ring.keys) return chooseObjective(planner);
  if (isReached(old.field, from) && !(known.fog && isSpoilt(old, known.level, from))) return old;
  const kept = known.fog && tick < old.chosenTick + RECONSIDER_TICKS ? rerouted(old, planner) : null;
  return kept && isReached(kept.field, from) ? kept : chooseObjective(planner);
}

/** The costs to an objective's goals with some tiles ruled out. In fog they are soon out of date, so the search ends at `from`. */
export function fieldAvoiding(
  { fog }: Known,
  objective: Objective,
  avoided: Iterable<Tile>,
  from: Tile,
): CostField {
  const { field, goals, collected } = objective;
  return fieldTo(field.links, goals, collected, avoided, fog ? from : NO_TILE);
}
