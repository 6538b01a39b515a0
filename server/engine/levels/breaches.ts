import {
  canGo,
  type Direction,
  DIRECTIONS,
  type Grid,
  isOpen,
  neighbour,
  openTiles,
  type Tile,
  waysOut,
} from '../../../shared/maze/grid.js';

/** A wall that could be opened, with the tiles before and behind it. */
export interface Breach {
  readonly wall: Tile;
  readonly way: Direction;
  readonly from: Tile;
  readonly to: Tile;
}

/** Each wall with floor on two opposite sides and none on the others, once for each way through it. */
export function breachesIn(maze: Grid): Breach[] {
  const breaches: Breach[] = [];
  for (const from of openTiles(maze)) {
    for (const way of DIRECTIONS) {
      const wall = neighbour(maze, from, way);
      if (!isOpen(maze, wall) && canGo(maze, wall, way) && waysOut(maze, wall).length === 2)
        breaches.push({ wall, way, from, to: neighbour(maze, wall, way) });
    }
  }
  return breaches;
}
