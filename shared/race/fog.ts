import {
  colOf,
  type Grid,
  neighbour,
  NO_TILE,
  rowOf,
  type Tile,
  tileAt,
  UNKNOWN,
  waysOut,
} from '../maze/grid.js';

/** How far a racer sees, as the crow flies. */
export const SIGHT_TILES = 5;

/** Prediction runs ahead of the server, so a client is also told what it would see from this many steps away. */
export const MARGIN_STEPS = 5;

/** A racer is told of the other racers and the chasers this near to it. */
export const ACTOR_RANGE_TILES = 7;

/** And of the chasers this near to its settled tile, so that on a slow link none comes into sight before it is sent. */
export const CHASER_RANGE_TILES = 10;

export function tilesInSight(grid: Grid, from: Tile): Tile[] {
  const [row, col] = [rowOf(grid, from), colOf(grid, from)];
  const seen: Tile[] = [];
  for (let down = -SIGHT_TILES; down <= SIGHT_TILES; down++) {
    for (let across = -SIGHT_TILES; across <= SIGHT_TILES; across++) {
      const tile = tileAt(grid, row + down, col + across);
      // The extra half tile rounds off the single tiles that would stick out of the circle.
      if (tile !== NO_TILE && down ** 2 + across ** 2 < (SIGHT_TILES + 0.5) ** 2) seen.push(tile);
    }
  }
  return seen;
}

/** What one racer has been told of a fogged maze. */
export interface FogMap extends Grid {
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
    lookedFrom: new Uint8Array(size),
    discovered: [],
  };
}

/** Copies onto the map all that is in sight from within `steps` steps of a tile. */
export function reveal(map: FogMap, maze: Grid, from: Tile, steps: number): void {
  const viewpoints = new Map([[from, 0]]);
  for (const [viewpoint, distance] of viewpoints) {
    for (const way of distance < steps ? waysOut(maze, viewpoint) : []) {
      const next = neighbour(maze, viewpoint, way);
      if (!viewpoints.has(next)) viewpoints.set(next, distance + 1);
    }
    if (map.lookedFrom[viewpoint]) continue;
    map.lookedFrom[viewpoint] = 1;
    for (const tile of tilesInSight(maze, viewpoint)) {
      if (map.tiles[tile] !== UNKNOWN || maze.tiles[tile] === UNKNOWN) continue;
      map.tiles[tile] = maze.tiles[tile]!;
      map.discovered.push(tile);
    }
  }
}
