import {
  type Course,
  EVERY_KEY,
  type Feature,
  FEATURES,
  type Features,
  landingOf,
  stepFrom,
} from '../maze/features.js';
import {
  colOf,
  DIRECTIONS,
  type Grid,
  isOpen,
  NO_TILE,
  rowOf,
  type Tile,
  tileAt,
  UNKNOWN,
} from '../maze/grid.js';

/** How far a racer sees, as the crow flies. */
export const SIGHT_TILES = 5;

/** Whoever sees a portal also sees this far around its other end, so that nobody jumps blind. */
export const PORTAL_SIGHT_TILES = 2;

/** Prediction runs ahead of the server, so a client is also told what it would see from this many steps away. */
export const MARGIN_STEPS = 5;

/** A racer is told of the other racers and the chasers this near to it. */
export const ACTOR_RANGE_TILES = 7;

/** And of the chasers this near to its settled tile, so that on a slow link none comes into sight before it is sent. */
export const CHASER_RANGE_TILES = 13;

export function tilesInSight(grid: Grid, from: Tile, radius: number = SIGHT_TILES): Tile[] {
  const [row, col] = [rowOf(grid, from), colOf(grid, from)];
  const seen: Tile[] = [];
  for (let down = -radius; down <= radius; down++) {
    for (let across = -radius; across <= radius; across++) {
      const tile = tileAt(grid, row + down, col + across);
      // The extra half tile rounds off the single tiles that would stick out of the circle.
      if (tile !== NO_TILE && down ** 2 + across ** 2 < (radius + 0.5) ** 2) seen.push(tile);
    }
  }
  return seen;
}

/** What one racer has been told of a fogged maze. */
export interface FogMap extends Grid {
  readonly features: Map<Tile, Feature>;
  readonly lookedFrom: Uint8Array;
  /** The known tiles, in the order in which they became known. */
  readonly discovered: Tile[];
}

export function blankFogMap({ rows, cols }: Pick<Grid, 'rows' | 'cols'>): FogMap {
  const size = rows * cols;
  return {
    rows,
    cols,
    tiles: new Uint8Array(size).fill(UNKNOWN),
    features: new Map(),
    lookedFrom: new Uint8Array(size),
    discovered: [],
  };
}

function learn(map: FogMap, course: Course, from: Tile, radius: number): void {
  const { maze, features } = course;
  for (const tile of tilesInSight(maze, from, radius)) {
    if (map.tiles[tile] !== UNKNOWN || maze.tiles[tile] === UNKNOWN) continue;
    map.tiles[tile] = maze.tiles[tile]!;
    map.discovered.push(tile);
    const feature = features.get(tile);
    if (feature) map.features.set(tile, feature);
    const landing = feature ? landingOf(course, tile) : tile;
    if (landing !== tile) learn(map, course, landing, PORTAL_SIGHT_TILES);
  }
}

/** Copies onto the map all that is in sight from within `steps` steps of a tile. A door may open meanwhile. */
export function reveal(map: FogMap, course: Course, from: Tile, steps: number): void {
  if (steps === 0 && map.lookedFrom[from]) return;
  const viewpoints = new Map([[from, 0]]);
  for (const [viewpoint, distance] of viewpoints) {
    for (const way of distance < steps ? DIRECTIONS : []) {
      const next = stepFrom(course, viewpoint, way, EVERY_KEY);
      if (isOpen(course.maze, next) && !viewpoints.has(next)) viewpoints.set(next, distance + 1);
    }
    if (map.lookedFrom[viewpoint]) continue;
    map.lookedFrom[viewpoint] = 1;
    learn(map, course, viewpoint, SIGHT_TILES);
  }
}

/** The other ends of the portals that pass a test. */
export function portalEnds(features: Features, isNear: (portal: Tile) => boolean): Tile[] {
  const ends: Tile[] = [];
  features.forEach((feature, tile) => {
    const end = FEATURES[feature.kind].landing?.(feature);
    if (end !== undefined && isNear(tile)) ends.push(end);
  });
  return ends;
}
