import { type Course, EVERY_KEY, floorSpeed, lockOf, stepFrom } from '../maze/features.js';
import {
  type Direction,
  DIRECTIONS,
  DOWN,
  neighbour,
  NO_TILE,
  opposite,
  RIGHT,
  type Tile,
  WALL,
} from '../maze/grid.js';
import { type Speeds, TILE_UNITS } from '../maze/speeds.js';

export const WAYS = 4;

/**
 * Where every step leads and what it costs, as tables that are quick to search. A cost is a time, given as the units that a racer
 * would run on plain floor meanwhile. So a plain step costs `TILE_UNITS`.
 */
export interface Graph {
  /** The maze's own. In fog they may show walls that were not known when these tables were made. */
  readonly tiles: Uint8Array;
  /** At `tile * WAYS + way`: where a step from that tile leads, with every door open, and where a step to it began. A race's tiles fit in 16 bits. */
  readonly next: Int16Array;
  readonly previous: Int16Array;
  /** By tile, the bit of the key that is needed to step onto it. */
  readonly locks: Uint8Array;
  /** By tile. A step costs half of the tile that it leaves, and half of the one that it lands on. */
  readonly halfCosts: Int32Array;
}

/** Where a step leads with every door open, or `NO_TILE`. */
export function edgeFrom({ next }: Graph, tile: Tile, way: number): Tile {
  return next[tile * WAYS + way]!;
}

/** A rival in fog asks for one whenever it plans, so plain floor is joined without asking `stepFrom`. */
export function buildGraph(course: Course, rules: Speeds): Graph {
  const { maze, features } = course;
  const { cols, tiles } = maze;
  const next = new Int16Array(tiles.length * WAYS).fill(NO_TILE);
  const joinBothWays = (a: Tile, b: Tile, way: Direction): void => {
    next[a * WAYS + way] = b;
    next[b * WAYS + opposite(way)] = a;
  };
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] === WALL) continue;
    if ((tile + 1) % cols !== 0 && tiles[tile + 1] !== WALL) joinBothWays(tile, tile + 1, RIGHT);
    if (tile + cols < tiles.length && tiles[tile + cols] !== WALL) joinBothWays(tile, tile + cols, DOWN);
  }
  for (const tile of features.keys()) {
    for (const way of DIRECTIONS) {
      const beside = neighbour(maze, tile, opposite(way));
      next[tile * WAYS + way] = stepFrom(course, tile, way, EVERY_KEY);
      if (beside !== NO_TILE && tiles[beside] !== WALL)
        next[beside * WAYS + way] = stepFrom(course, beside, way, EVERY_KEY);
    }
  }
  const previous = new Int16Array(next.length).fill(NO_TILE);
  for (let edge = 0; edge < next.length; edge++) {
    if (next[edge] !== NO_TILE) previous[next[edge]! * WAYS + (edge % WAYS)] = (edge / WAYS) | 0;
  }
  const locks = new Uint8Array(tiles.length);
  const halfCosts = new Int32Array(tiles.length).fill(TILE_UNITS / 2);
  for (const [tile, feature] of features) {
    locks[tile] = lockOf(course, feature);
    halfCosts[tile] = Math.round(((TILE_UNITS / 2) * rules.runUnitsPerTick) / floorSpeed(rules, feature));
  }
  return { tiles, next, previous, locks, halfCosts };
}
