import { range } from '../lists.js';
import { bfsPath, flood, UNREACHED } from '../maze/bfs.js';
import type { Grid, Tile } from '../maze/grid.js';

interface Goals {
  readonly maze: Grid;
  readonly keys: readonly Tile[];
  readonly exits: readonly Tile[];
}

/** BFS distances to each key and to the nearest exit: all that is needed to cost a route from anywhere. */
export interface RouteMap {
  readonly toKey: readonly Int32Array[];
  readonly toExit: Int32Array;
  /** `[collected][key]`: the fewest steps from that key's tile to the end, with one bit for each key in hand. */
  readonly onward: readonly (readonly number[])[];
}

export interface Plan {
  /** Infinity if a key or every exit is cut off. */
  readonly steps: number;
  /** The key to go for first, if any is missing. */
  readonly key: number | undefined;
}

export function stepsIn(field: Int32Array, tile: Tile): number {
  return field[tile] === UNREACHED ? Infinity : field[tile]!;
}

/** The start of the best order for the keys not yet `collected`. */
export function bestPlan({ toKey, toExit, onward }: RouteMap, from: Tile, collected: number): Plan {
  let best: Plan | undefined;
  toKey.forEach((field, key) => {
    if (collected & (1 << key)) return;
    const steps = stepsIn(field, from) + onward[collected | (1 << key)]![key]!;
    if (!best || steps < best.steps) best = { steps, key };
  });
  return best ?? { steps: stepsIn(toExit, from), key: undefined };
}

export function mapRoutes({ maze, keys, exits }: Goals): RouteMap {
  const onward: number[][] = range(1 << keys.length).map(() => []);
  const map = {
    toKey: keys.map((key) => flood(maze, [key]).distance),
    toExit: flood(maze, exits).distance,
    onward,
  };
  // From all keys in hand downwards, so that each set finds the larger ones already worked out.
  for (let collected = onward.length - 1; collected > 0; collected--) {
    onward[collected] = keys.map((tile) => bestPlan(map, tile, collected).steps);
  }
  return map;
}

/** Every tile of the best route through all keys to an exit, or null if there is none. */
export function bestRoute(goals: Goals & { readonly start: Tile }): Tile[] | null {
  const map = mapRoutes(goals);
  let route = [goals.start];
  for (let collected = 0; ;) {
    const { key } = bestPlan(map, route.at(-1)!, collected);
    const leg = bfsPath(goals.maze, route.at(-1)!, key === undefined ? goals.exits : [goals.keys[key]!]);
    if (!leg) return null;
    route = route.concat(leg.slice(1));
    if (key === undefined) return route;
    collected |= 1 << key;
  }
}
