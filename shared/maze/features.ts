import { type Direction, type Grid, neighbour, NO_TILE, opposite, type Tile, WALL } from './grid.js';

export const FEATURE_KINDS = ['mud', 'boost', 'gate', 'door', 'portal'] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

export type Feature =
  | { readonly kind: 'mud' | 'boost' }
  /** No step onto it or off it may go against `way`. */
  | { readonly kind: 'gate'; readonly way: Direction }
  /** It lets in whoever holds the key that lies on the tile `key`. */
  | { readonly kind: 'door'; readonly key: Tile }
  /** Whoever steps onto it comes out on `to`, which leads back here. In a draft, a lone end leads to itself. */
  | { readonly kind: 'portal'; readonly to: Tile };

/** A sparse layer over the open tiles. */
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
  return feature?.kind === 'portal' ? feature.to : tile;
}

/** The bit of the key that a tile asks for, or 0. */
export function lockOf({ keys }: Pick<Course, 'keys'>, feature: Feature | undefined): number {
  return feature?.kind === 'door' ? 1 << keys.indexOf(feature.key) : 0;
}

/** One bit for each key that opens a door. */
export function doorKeysOf(course: Course): number {
  let bits = 0;
  for (const feature of course.features.values()) bits |= lockOf(course, feature);
  return bits;
}

/** Gates, doors and portals change where a step leads. Mud and boost lanes change only how long it takes. */
export function isFixture(feature: Feature | undefined): boolean {
  return feature !== undefined && feature.kind !== 'mud' && feature.kind !== 'boost';
}

function isAgainst(feature: Feature | undefined, way: Direction): boolean {
  return feature?.kind === 'gate' && feature.way === opposite(way);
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
  const ahead = features.get(next);
  if (isAgainst(ahead, way) || isAgainst(features.get(tile), way) || lockOf(course, ahead) & ~held)
    return NO_TILE;
  return ahead?.kind === 'portal' ? ahead.to : next;
}

export function tilesOfKind(features: Features, kind: FeatureKind): Tile[] {
  return [...features.keys()].filter((tile) => features.get(tile)!.kind === kind);
}

export function kindsIn(features: Features): FeatureKind[] {
  return FEATURE_KINDS.filter((kind) => tilesOfKind(features, kind).length > 0);
}

export function withoutKinds(features: Features, kinds: readonly FeatureKind[]): Features {
  return new Map([...features].filter(([, { kind }]) => !kinds.includes(kind)));
}

/** Each pair's two ends, in the order in which the layer learned of them. */
export function portalPairs(features: Features): [Tile, Tile][] {
  const pairs: [Tile, Tile][] = [];
  for (const [tile, feature] of features) {
    if (feature.kind === 'portal' && !pairs.some(([, end]) => end === tile)) pairs.push([tile, feature.to]);
  }
  return pairs;
}
