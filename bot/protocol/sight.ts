import { FEATURES, isFixture, lockOf } from '../../shared/maze/features.js';
import { type Grid, OPEN, straightDistance, type Tile, WALL } from '../../shared/maze/grid.js';
import type { KeyRing } from '../../shared/maze/keys.js';
import { SIGHT_TILES } from '../../shared/race/fog.js';
import { nearestTile, racerAt } from '../../shared/race/state.js';
import type { RaceView } from '../../shared/race/view.js';

/** What a person would know in a program's place. In fog, the level has only the tiles that have been in sight. */
export interface Knowledge extends RaceView {
  readonly racer: number;
  /** The tile at which the racer next gets to choose, and the keys that it will hold there. */
  readonly you: Tile;
  readonly ring: KeyRing;
}

/** A client is sent more than its screen shows, so that it can predict. */
export function isInSight({ level, state, fog, racer }: Knowledge, tile: Tile): boolean {
  const eye = nearestTile(level.maze, racerAt(state, racer));
  return !fog || straightDistance(level.maze, eye, tile) <= SIGHT_TILES;
}

/** Gates, portals and locked doors count as walls, so any path over the zeros can be run, and a textbook search works in every world. */
export function plainGrid({ level, you, ring }: Knowledge): Grid {
  const { rows, cols } = level.maze;
  const tiles = level.maze.tiles.map((value) => (value === WALL ? WALL : OPEN));
  for (const [tile, feature] of level.features) {
    const isOpenDoor = FEATURES[feature.kind].keyOf && (lockOf(level, feature) & ~ring.keys) === 0;
    if (isFixture(feature) && !isOpenDoor && tile !== you) tiles[tile] = WALL;
  }
  return { rows, cols, tiles };
}
