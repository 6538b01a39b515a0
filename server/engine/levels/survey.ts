import { range } from '../../../shared/base/lists.js';
import { bfsPath, flood } from '../../../shared/maze/bfs.js';
import type { Tile } from '../../../shared/maze/grid.js';
import type { Layout } from '../../../shared/maze/maze.js';

/** A feature may make any of this many key orders the best. */
const ORDERS_KEPT = 5;

/** The part of a route from one mark to the next. */
export interface Leg {
  readonly from: Tile;
  readonly to: Tile;
  /** By tile, the steps from each end. */
  readonly stepsFrom: Int32Array;
  readonly stepsTo: Int32Array;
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

function ordersOf(keys: readonly number[]): number[][] {
  if (keys.length <= 1) return [[...keys]];
  return keys.flatMap((first) =>
    ordersOf(keys.filter((key) => key !== first)).map((rest) => [first, ...rest]),
  );
}

const ORDERS = range(7).map((count) => ordersOf(range(count)));

export function surveyOf({ maze, start, keys, exits }: Layout): Survey {
  const marks = [...keys, start, exits[0]!];
  const fields = marks.map((mark) => flood(maze, [mark]).distance);
  const routes = ORDERS[keys.length]!.map((order) => {
    const stops = [keys.length, ...order, keys.length + 1];
    const steps = stops.reduce((sum, stop, at) => (at ? sum + fields[stop]![marks[stops[at - 1]!]!]! : 0), 0);
    return { stops, steps };
  }).toSorted((a, b) => a.steps - b.steps);

  const best = routes[0]!.steps;
  const legs = routes.slice(0, ORDERS_KEPT).flatMap(({ stops, steps }) =>
    stops.slice(1).map((stop, at) => ({
      from: marks[stops[at]!]!,
      to: marks[stop]!,
      stepsFrom: fields[stops[at]!]!,
      stepsTo: fields[stop]!,
      held: stops.slice(1, at + 1).reduce((bits, key) => bits | (1 << key), 0),
      slack: steps - best,
    })),
  );
  const bestPaths = legs.slice(0, keys.length + 1).map(({ from, to }) => bfsPath(maze, from, [to])!);
  return { steps: best, bestPaths, legs };
}

/** The steps that the best route would save by a new way of this length between two tiles. Below 0, it would be longer. */
export function savingOf({ legs }: Survey, entry: Tile, exit: Tile, length: number, lock = 0): number {
  let saving = -Infinity;
  for (const { to, stepsFrom, stepsTo, held, slack } of legs) {
    if (lock & ~held) continue;
    saving = Math.max(saving, stepsFrom[to]! - slack - (stepsFrom[entry]! + length + stepsTo[exit]!));
  }
  return saving;
}
