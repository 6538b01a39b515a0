import {
  COL_STEP,
  DIRECTIONS,
  DOWN,
  type Grid,
  LEFT,
  NO_TILE,
  RIGHT,
  ROW_STEP,
  type Tile,
  UP,
  WALL,
} from './grid.js';

export const BFS_ORDER = DIRECTIONS;
export const UNREACHED = -1;

export interface Flood {
  /** Steps from the nearest source to each tile, or `UNREACHED`. */
  readonly distance: Int32Array;
  /** The direction of the step that first reached each tile. */
  readonly reachedBy: Uint8Array;
  /** Tiles in the order in which they joined the queue, which is also the order of their visits. */
  readonly order: Int32Array;
}

/**
 * Breadth-first search from the sources, over the whole grid or until `goal` is visited.
 * Unknown tiles count as open, which is how a racer in fog plans hopefully.
 */
export function flood(grid: Grid, sources: readonly Tile[], goal: Tile = NO_TILE): Flood {
  const { cols, tiles } = grid;
  const size = tiles.length;
  // One buffer for all three: on a small maze, allocating costs as much as searching.
  const buffer = new ArrayBuffer(size * 9);
  const distance = new Int32Array(buffer, 0, size).fill(UNREACHED);
  const queue = new Int32Array(buffer, size * 4, size);
  const reachedBy = new Uint8Array(buffer, size * 8, size);
  let tail = 0;

  const reach = (tile: Tile, steps: number, direction: number): void => {
    if (tiles[tile] === WALL || distance[tile] !== UNREACHED) return;
    distance[tile] = steps;
    reachedBy[tile] = direction;
    queue[tail++] = tile;
  };

  for (const source of sources) reach(source, 0, RIGHT);
  for (let head = 0; head < tail; head++) {
    const tile = queue[head]!;
    if (tile === goal) break;
    const steps = distance[tile]! + 1;
    const col = tile % cols;
    if (col + 1 < cols) reach(tile + 1, steps, RIGHT);
    if (tile + cols < size) reach(tile + cols, steps, DOWN);
    if (col > 0) reach(tile - 1, steps, LEFT);
    if (tile >= cols) reach(tile - cols, steps, UP);
  }
  return { distance, reachedBy, order: queue.subarray(0, tail) };
}

/** The tile from which the flood reached this one. Not for sources. */
export function parentOf(grid: Grid, { reachedBy }: Flood, tile: Tile): Tile {
  const direction = DIRECTIONS[reachedBy[tile]!]!;
  return tile - ROW_STEP[direction] * grid.cols - COL_STEP[direction];
}

/** The flood's shortest path from a source to `goal`, both ends included. */
export function pathTo(grid: Grid, from: Flood, goal: Tile): Tile[] | null {
  if (from.distance[goal] === UNREACHED) return null;
  const path = [goal];
  for (let tile = goal; from.distance[tile] !== 0; path.push(tile)) tile = parentOf(grid, from, tile);
  return path.toReversed();
}

/** A shortest path to the nearest of the goals. */
export function bfsPath(grid: Grid, from: Tile, goals: readonly Tile[]): Tile[] | null {
  const [only] = goals;
  if (only !== undefined && goals.length === 1) return pathTo(grid, flood(grid, [from], only), only);
  const whole = flood(grid, [from]);
  const isGoal = new Set(goals);
  const nearest = whole.order.find((tile) => isGoal.has(tile));
  return nearest === undefined ? null : pathTo(grid, whole, nearest);
}
