import { pairsOf } from '../../../shared/base/lists.js';
import { bfsPath, flood } from '../../../shared/maze/bfs.js';
import type { Tile } from '../../../shared/maze/grid.js';
import type { Layout } from '../../../shared/maze/maze.js';

/** A feature can change the best order of the keys, so this many of the quickest orders are kept. */
const ORDERS_KEPT = 5;

/** The start, a key or the exit. */
interface Stop {
  readonly tile: Tile;
  /** A key's bit, or 0. */
  readonly bit: number;
  readonly distance: Int32Array;
}

const stepsBetween = ({ distance }: Stop, tile: Tile): number => distance[tile]!;

/** The part of a route from one stop to the next. */
interface Leg {
  readonly from: Stop;
  readonly to: Stop;
  /** One bit for each key that is in hand along it. */
  readonly held: number;
  /** How many steps longer its whole route is than the best. */
  readonly slack: number;
}

/** The good routes through a maze that has no features yet. Features are placed by what they would do to these. */
export interface Survey {
  readonly steps: number;
  /** Every tile of each of the best route's legs. */
  readonly bestPaths: readonly (readonly Tile[])[];
  /** Those of the best route, and of the key orders that come nearest to it. */
  readonly legs: readonly Leg[];
}

interface Route {
  readonly stops: readonly Stop[];
  readonly steps: number;
}

/** Tries every order of the keys, and keeps the quickest few. Among equals, the first found comes first. */
function quickestRoutes(start: Stop, keys: readonly Stop[], exit: Stop): Route[] {
  let kept: Route[] = [];
  const goOn = (stops: readonly Stop[], last: Stop, soFar: number): void => {
    const steps = soFar + stepsBetween(exit, last.tile);
    if (steps >= (kept[ORDERS_KEPT - 1]?.steps ?? Infinity)) return;
    const left = keys.filter((key) => !stops.includes(key));
    for (const key of left) goOn([...stops, key], key, soFar + stepsBetween(key, last.tile));
    if (left.length === 0)
      kept = [...kept, { stops: [...stops, exit], steps }]
        .toSorted((a, b) => a.steps - b.steps)
        .slice(0, ORDERS_KEPT);
  };
  goOn([start], start, 0);
  return kept;
}

export function surveyOf({ maze, start, keys, exits }: Layout): Survey {
  const stopAt = (tile: Tile, bit = 0): Stop => ({ tile, bit, distance: flood(maze, [tile]).distance });
  const keyStops = keys.map((tile, key) => stopAt(tile, 1 << key));
  const routes = quickestRoutes(stopAt(start), keyStops, stopAt(exits[0]!));
  const best = Math.min(...routes.map(({ steps }) => steps));
  const legs = routes.flatMap(({ stops, steps }) => {
    let held = 0;
    return pairsOf(stops).map(([from, to]) => ({ from, to, held: (held |= from.bit), slack: steps - best }));
  });
  const bestPaths = legs
    .slice(0, keys.length + 1)
    .map(({ from, to }) => bfsPath(maze, from.tile, [to.tile])!);
  return { steps: best, bestPaths, legs };
}

/** The steps that the best route would save by a new way of this length from `a` to `b`. Below 0, it would be longer. */
export function savingOf({ legs }: Survey, a: Tile, b: Tile, length: number, lock = 0): number {
  let saving = -Infinity;
  for (const { from, to, held, slack } of legs) {
    if (lock & ~held) continue;
    const through = stepsBetween(from, a) + length + stepsBetween(to, b);
    saving = Math.max(saving, stepsBetween(from, to.tile) - slack - through);
  }
  return saving;
}
