import FlatQueue from 'flatqueue';
import { type Direction, DIRECTIONS, MAX_RACE_SIDE, NO_TILE, type Tile, WALL } from '../maze/grid.js';
import { TILE_UNITS } from '../maze/speeds.js';
import { edgeFrom, type Graph, WAYS } from './graph.js';

const CUT_OFF = 2 ** 31 - 1;
const AVOIDED = -1;

/** For each tile, the cost of the quickest way to the nearest of some goals. */
export interface CostField {
  readonly graph: Graph;
  readonly costs: Int32Array;
}

// Scratch space only: no call reads anything that an earlier one left.
const plainQueue = new Int32Array(MAX_RACE_SIDE ** 2 * 2);
const heap = new FlatQueue();

/**
 * Dijkstra's search, backwards from the goals, for someone who holds these keys. Tiles reached by a plain step
 * are found in order already, so they wait in a simple queue, and only the few others need a heap. With `until`,
 * it stops at that tile, and those further from the goals may count as cut off.
 */
export function fieldTo(
  graph: Graph,
  goals: readonly Tile[],
  held: number,
  avoided: Iterable<Tile> = [],
  until: Tile = NO_TILE,
): CostField {
  const { tiles, previous, locks, halfCosts } = graph;
  const costs = new Int32Array(locks.length).fill(CUT_OFF);
  for (const tile of avoided) costs[tile] = AVOIDED;
  for (const goal of goals.filter((each) => costs[each] === CUT_OFF)) heap.push(goal, (costs[goal] = 0));
  for (let head = 0, tail = 0; head < tail || heap.length > 0;) {
    const isPlainNext = head < tail && (heap.length === 0 || plainQueue[head + 1]! <= heap.peekValue()!);
    const tile = isPlainNext ? plainQueue[(head += 2) - 2]! : heap.pop()!;
    if (tile === until) break;
    for (let way = 0; way < WAYS; way++) {
      const from = previous[tile * WAYS + way]!;
      if (from === NO_TILE) continue;
      const stepCost = halfCosts[tile]! + halfCosts[from]!;
      const cost = costs[tile]! + stepCost;
      if (cost >= costs[from]! || tiles[from] === WALL || locks[from]! & ~held) continue;
      costs[from] = cost;
      if (stepCost !== TILE_UNITS) heap.push(from, cost);
      else {
        plainQueue[tail++] = from;
        plainQueue[tail++] = cost;
      }
    }
  }
  heap.clear();
  return { graph, costs };
}

/** The costs the other way, from one tile to all the rest. Read it only with `costIn` and `isReached`. */
export function fieldFrom(graph: Graph, from: Tile, held: number): CostField {
  return fieldTo({ ...graph, next: graph.previous, previous: graph.next }, [from], held);
}

export function isReached({ costs }: CostField, tile: Tile): boolean {
  return tile !== NO_TILE && costs[tile] !== CUT_OFF && costs[tile] !== AVOIDED;
}

/** Infinity where there is no way. */
export function costIn(field: CostField, tile: Tile): number {
  return isReached(field, tile) ? field.costs[tile]! : Infinity;
}

/** The first step of a quickest way. Among equals it prefers right, then down, then left, as BFS does. */
export function wayDown(field: CostField, from: Tile): Direction | null {
  const { graph } = field;
  if (!isReached(field, from)) return null;
  const rest = costIn(field, from) - graph.halfCosts[from]!;
  for (const way of DIRECTIONS) {
    const landing = edgeFrom(graph, from, way);
    if (isReached(field, landing) && field.costs[landing] === rest - graph.halfCosts[landing]!) return way;
  }
  return null;
}

/** The tiles on which the next steps of a quickest way land, at most `count` of them. */
export function downhill(field: CostField, from: Tile, count: number): Tile[] {
  const path: Tile[] = [];
  for (let tile = from; path.length < count; path.push(tile)) {
    const way = wayDown(field, tile);
    if (way === null) break;
    tile = edgeFrom(field.graph, tile, way);
  }
  return path;
}
