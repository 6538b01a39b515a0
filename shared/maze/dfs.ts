import { DOWN, type Grid, isOpen, LEFT, neighbour, RIGHT, type Tile, UP } from './grid.js';

const DFS_ORDER = [UP, DOWN, LEFT, RIGHT] as const;

/** Told of each first visit, and of each dead end as the search backs out of it. */
type Observer = (move: 'visit' | 'backtrack', tile: Tile) => void;

/** A path to the first goal that depth-first search meets. It is the stack at that moment, and seldom shortest. */
export function dfsPath(grid: Grid, from: Tile, goals: readonly Tile[], observe?: Observer): Tile[] | null {
  const isGoal = new Set(goals);
  const stack = new Int32Array(grid.tiles.length);
  const visited = new Uint8Array(grid.tiles.length);
  const waysTried = new Uint8Array(grid.tiles.length);
  let depth = 0;

  const visit = (tile: Tile): void => {
    visited[tile] = 1;
    stack[depth++] = tile;
    observe?.('visit', tile);
  };

  visit(from);
  while (depth > 0) {
    const tile = stack[depth - 1]!;
    if (isGoal.has(tile)) return Array.from(stack.subarray(0, depth));
    const direction = DFS_ORDER[waysTried[tile]!++];
    if (direction === undefined) {
      depth--;
      observe?.('backtrack', tile);
      continue;
    }
    const next = neighbour(grid, tile, direction);
    if (isOpen(grid, next) && !visited[next]) visit(next);
  }
  return null;
}
