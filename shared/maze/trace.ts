import { bfsPath, flood } from './bfs.js';
import { dfsPath } from './dfs.js';
import { DIRECTIONS, type Grid, neighbour, type Tile } from './grid.js';

/** A search stopped after some of its moves. */
export interface SearchMoment {
  /** In the order of their visits. */
  readonly visited: readonly Tile[];
  /** BFS's queue from its front, or DFS's stack from its bottom. */
  readonly waiting: readonly Tile[];
  readonly current: Tile | undefined;
  readonly done: boolean;
}

/** What a real solver did, move by move, for watching. */
export interface SearchTrace {
  readonly moves: number;
  readonly path: readonly Tile[] | null;
  at(moves: number): SearchMoment;
}

export function traceBfs(grid: Grid, from: Tile, goals: readonly Tile[]): SearchTrace {
  const order = Array.from(flood(grid, [from]).order);
  const goalAt = order.findIndex((tile) => goals.includes(tile));
  const moves = goalAt < 0 ? order.length : goalAt + 1;
  return {
    moves,
    path: bfsPath(grid, from, goals),
    at(wanted) {
      const visited = order.slice(0, Math.min(wanted, moves));
      // A tile joins the queue when the first of its neighbours is visited. The search stops before expanding a goal.
      const expanded = new Set(visited.filter((tile) => !goals.includes(tile)));
      const waiting = order
        .slice(visited.length)
        .filter(
          (tile) => tile === from || DIRECTIONS.some((way) => expanded.has(neighbour(grid, tile, way))),
        );
      return { visited, waiting, current: visited.at(-1), done: wanted >= moves };
    },
  };
}

export function traceDfs(grid: Grid, from: Tile, goals: readonly Tile[]): SearchTrace {
  const log: (Tile | null)[] = [];
  const path = dfsPath(grid, from, goals, (move, tile) => log.push(move === 'visit' ? tile : null));
  return {
    moves: log.length,
    path,
    at(wanted) {
      const [visited, waiting]: [Tile[], Tile[]] = [[], []];
      for (const tile of log.slice(0, wanted)) {
        if (tile === null) waiting.pop();
        else for (const list of [visited, waiting]) list.push(tile);
      }
      return { visited, waiting, current: waiting.at(-1), done: wanted >= log.length };
    },
  };
}
