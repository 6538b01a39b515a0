import { type Grid, type Tile, UNREACHED } from './grid.js';
import { Wave } from './wave.js';

// Scratch space only: no call reads anything that an earlier one left.
const [forwardWave, backwardWave] = [new Wave(), new Wave()];

export interface Flood {
  /** Steps from the nearest source to each tile, or `UNREACHED`. */
  readonly distance: Int32Array;
  /** Tiles in the order in which they joined the queue, which is also the order of their visits. */
  readonly order: Int32Array;
}

/** A whole distance field. */
export function flood(grid: Grid, sources: readonly Tile[]): Flood {
  const size = grid.tiles.length;
  const buffer = new Int32Array(2 * size);
  const distance = buffer.subarray(0, size).fill(UNREACHED);
  const wave = forwardWave.from(grid, sources);
  for (; wave.width > 0; wave.spread()) {
    for (let place = wave.head; place < wave.tail; place++) {
      const tile = wave.tileAt(place);
      buffer[size + place] = tile;
      distance[tile] = wave.depth;
    }
  }
  return { distance, order: buffer.subarray(size, size + wave.tail) };
}

/**
 * A shortest path to the nearest of the goals, both ends included.
 *
 * It searches from both ends, which visits far fewer tiles, and gives the very path that BFS from the start alone
 * would: of all shortest paths, the one that prefers right, then down, then left at each step.
 */
export function bfsPath(grid: Grid, from: Tile, goals: readonly Tile[]): Tile[] | null {
  const forward = forwardWave.from(grid, [from]);
  const backward = backwardWave.from(grid, goals);
  for (let wave = forward; wave.meeting(wave === forward ? backward : forward) === null; wave.spread()) {
    wave = forward.width <= backward.width ? forward : backward;
    if (wave.width === 0) return null;
  }

  const meeting = forward.meeting(backward)!;
  const path: Tile[] = [];
  for (let tile = meeting; tile !== from; tile = forward.parentOf(tile)) path.push(tile);
  path.push(from);
  path.reverse();
  for (let depth = backward.depth - 1, tile = meeting; depth >= 0; depth--) {
    path.push((tile = backward.nearerThan(tile, depth)));
  }
  return path;
}
