import { type Boost, BOOST } from './features/boost.js';
import { type Door, DOOR } from './features/door.js';
import type { FeatureRules } from './features/feature-rules.js';
import { type Gate, GATE } from './features/gate.js';
import { type Mud, MUD } from './features/mud.js';
import { type Portal, PORTAL } from './features/portal.js';
import { type Direction, type Grid, neighbour, NO_TILE, type Tile, WALL } from './grid.js';
import type { Speeds } from './speeds.js';

export type Feature = Mud | Boost | Gate | Door | Portal;
export type FeatureKind = Feature['kind'];
export type FeatureOf<Kind> = Extract<Feature, { kind: Kind }>;

/** In the order of the editor's tools and of an export's lines. Give a kind's rules only features of that kind. */
export const FEATURES: Record<FeatureKind, FeatureRules<Feature>> = {
  mud: MUD,
  boost: BOOST,
  gate: GATE,
  door: DOOR,
  portal: PORTAL,
} satisfies { [Kind in FeatureKind]: FeatureRules<FeatureOf<Kind>> };

export const FEATURE_KINDS: readonly FeatureKind[] = Object.keys(FEATURES).filter(isFeatureKind);

export function isFeatureKind(name: string): name is FeatureKind {
  return Object.hasOwn(FEATURES, name);
}

/** A sparse layer over the open tiles, so that solvers, links and replays from before features see the same grid. */
export type Features = ReadonlyMap<Tile, Feature>;

export const NO_FEATURES: Features = new Map();

/** All that decides where a step leads. */
export interface Course {
  readonly maze: Grid;
  readonly features: Features;
  readonly keys: readonly Tile[];
}

/** As bits: the keys of a chaser, for whom no door opens, and of a racer who holds them all. */
export const [NO_KEYS, EVERY_KEY] = [0, -1];

/** Where someone ends up by stepping onto a tile. */
export function landingOf({ features }: Pick<Course, 'features'>, tile: Tile): Tile {
  const feature = features.get(tile);
  return (feature && FEATURES[feature.kind].landing?.(feature)) ?? tile;
}

/** The tile of the key that a feature asks for, if any. */
export function keyOf(feature: Feature): Tile | undefined {
  return FEATURES[feature.kind].keyOf?.(feature);
}

/** The same key as a bit, or 0. */
export function lockOf({ keys }: Pick<Course, 'keys'>, feature: Feature | undefined): number {
  const key = feature && keyOf(feature);
  return key === undefined ? 0 : 1 << keys.indexOf(key);
}

/** One bit for each key that opens a door. */
export function doorKeysOf(course: Course): number {
  let bits = 0;
  for (const feature of course.features.values()) bits |= lockOf(course, feature);
  return bits;
}

/** Units a tick on a tile with this feature, for a racer who is not dashing. */
export function floorSpeed(speeds: Speeds, feature: Feature | undefined): number {
  const speed = feature && FEATURES[feature.kind].speed;
  return (speed && speeds[speed]) ?? speeds.runUnitsPerTick;
}

export function isSlow(speeds: Speeds, feature: Feature | undefined): boolean {
  return floorSpeed(speeds, feature) < speeds.runUnitsPerTick;
}

/** A fixture changes where a step leads. Any other feature is a floor, and changes only how long it takes. */
export function isFixture(feature: Feature | undefined): boolean {
  const rules = feature && FEATURES[feature.kind];
  return rules !== undefined && ('forbids' in rules || 'keyOf' in rules || 'landing' in rules);
}

function forbids(feature: Feature | undefined, way: Direction): boolean | undefined {
  return feature && FEATURES[feature.kind].forbids?.(feature, way);
}

/**
 * Where a step leads for someone who holds these keys, or `NO_TILE` if it cannot be taken. All movement and all
 * planning ask this. A tile that the fog hides is taken to be open.
 */
export function stepFrom(course: Course, tile: Tile, way: Direction, held: number): Tile {
  const { maze, features } = course;
  const next = neighbour(maze, tile, way);
  if (next === NO_TILE || maze.tiles[next] === WALL) return NO_TILE;
  if (features.size === 0) return next;
  if (forbids(features.get(tile), way)) return NO_TILE;
  const ahead = features.get(next);
  if (!ahead) return next;
  if (forbids(ahead, way) || lockOf(course, ahead) & ~held) return NO_TILE;
  return FEATURES[ahead.kind].landing?.(ahead) ?? next;
}

export function featuresOfKind<Kind extends FeatureKind>(
  features: Features,
  kind: Kind,
): Map<Tile, FeatureOf<Kind>> {
  return new Map([...features].filter((each): each is [Tile, FeatureOf<Kind>] => each[1].kind === kind));
}

export function kindsIn(features: Features): FeatureKind[] {
  const present = new Set([...features.values()].map(({ kind }) => kind));
  return FEATURE_KINDS.filter((kind) => present.has(kind));
}

export function fixturesIn(features: Features): Features {
  return new Map([...features].filter(([, feature]) => isFixture(feature)));
}

/** Whether some step cannot be taken back. */
export function hasOneWays(features: Features): boolean {
  return kindsIn(features).some((kind) => 'forbids' in FEATURES[kind]);
}
