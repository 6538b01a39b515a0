import { minBy } from '../lists.js';
import { bfsPath, flood, UNREACHED } from '../maze/bfs.js';
import type { Grid, Tile } from '../maze/grid.js';

interface Goals {
  readonly maze: Grid;
  readonly keys: readonly Tile[];
  readonly exits: readonly Tile[];
}

/** BFS distances to each key and to the nearest exit: all that is needed to cost a route from anywhere. */
export interface RouteMap {
  readonly keys: readonly Tile[];
  readonly toKey: readonly Int32Array[];
  readonly toExit: Int32Array;
}

export function mapRoutes({ maze, keys, exits }: Goals): RouteMap {
  return { keys, toKey: keys.map((key) => flood(maze, [key]).distance), toExit: flood(maze, exits).distance };
}

export interface Plan {
  /** Infinity if a key or every exit is cut off. */
  readonly steps: number;
  readonly keyOrder: readonly number[];
}

export function stepsIn(field: Int32Array, tile: Tile): number {
  return field[tile] === UNREACHED ? Infinity : field[tile]!;
}

/** The best order for the keys not yet `collected` (one bit each). Four keys have only 24 orders, so all are tried. */
export function bestPlan(map: RouteMap, from: Tile, collected: number): Plan {
  const plans = map.keys.flatMap((tile, key): Plan[] => {
    if (collected & (1 << key)) return [];
    const rest = bestPlan(map, tile, collected | (1 << key));
    return [{ steps: stepsIn(map.toKey[key]!, from) + rest.steps, keyOrder: [key, ...rest.keyOrder] }];
  });
  return minBy(plans, (plan) => plan.steps) ?? { steps: stepsIn(map.toExit, from), keyOrder: [] };
}

/** Every tile of the best route through all keys to an exit, or null if there is none. */
export function bestRoute(goals: Goals & { readonly start: Tile }): Tile[] | null {
  const { keyOrder } = bestPlan(mapRoutes(goals), goals.start, 0);
  let route = [goals.start];
  for (const targets of [...keyOrder.map((key) => [goals.keys[key]!]), goals.exits]) {
    const leg = bfsPath(goals.maze, route.at(-1)!, targets);
    if (!leg) return null;
    route = route.concat(leg.slice(1));
  }
  return route;
}
