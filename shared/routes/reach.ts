import { type Direction, DIRECTIONS, NO_TILE, type Tile, UNREACHED } from '../maze/grid.js';
import { type Graph, WAYS } from './graph.js';

/** What BFS through the features finds from one tile. It counts steps, and takes no notice of speeds. */
export interface Reach {
  /** By tile, or `UNREACHED`. */
  readonly steps: Int32Array;
  /** The tiles reached, nearest first. */
  readonly order: Int32Array;
}

/** A BFS that goes only as far as it is asked about, and can be begun again without allocating. */
export class Search {
  private readonly steps: Int32Array;
  private readonly firstWays: Uint8Array;
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;
  private held = 0;

  /** It goes onto the `stops`, but not beyond them. */
  constructor(
    private readonly graph: Graph,
    private readonly stops: readonly Tile[] = [],
  ) {
    const { length } = graph.locks;
    this.steps = new Int32Array(length);
    this.firstWays = new Uint8Array(length);
    this.queue = new Int32Array(length);
  }

  begin(from: Tile, held: number): this {
    this.steps.fill(UNREACHED);
    this.steps[from] = 0;
    this.queue[0] = from;
    this.head = 0;
    this.tail = 1;
    this.held = held;
    return this;
  }

  /** `UNREACHED` if there is no way there, and perhaps if it takes more than `mostSteps`. */
  stepsTo(target: Tile, mostSteps = Infinity): number {
    const { steps, queue } = this;
    while (steps[target] === UNREACHED && this.head < this.tail && steps[queue[this.head]!]! < mostSteps)
      this.expand();
    return steps[target]!;
  }

  /** The first step of a shortest path. Null if the target is where the search began, or cannot be reached. */
  wayTo(target: Tile): Direction | null {
    return this.stepsTo(target) > 0 ? DIRECTIONS[this.firstWays[target]!]! : null;
  }

  finish(): Reach {
    while (this.head < this.tail) this.expand();
    return { steps: this.steps, order: this.queue.subarray(0, this.tail) };
  }

  private expand(): void {
    const { steps, firstWays, queue, stops } = this;
    const { next, locks } = this.graph;
    const tile = queue[this.head++]!;
    if (stops.length > 0 && stops.includes(tile)) return;
    for (let way = 0; way < WAYS; way++) {
      const landing = next[tile * WAYS + way]!;
      if (landing === NO_TILE || steps[landing] !== UNREACHED || locks[landing]! & ~this.held) continue;
      steps[landing] = steps[tile]! + 1;
      firstWays[landing] = steps[tile] === 0 ? way : firstWays[tile]!;
      queue[this.tail++] = landing;
    }
  }
}

export function reachFrom(graph: Graph, from: Tile, held: number, stops: readonly Tile[] = []): Reach {
  return new Search(graph, stops).begin(from, held).finish();
}

/** The tiles of a shortest path to `target`, between its two ends. Empty if it cannot be reached. */
export function tilesOnWayTo({ previous }: Graph, { steps }: Reach, target: Tile): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = target, left = steps[target]! - 1; left > 0; left--) {
    tile = previous.subarray(tile * WAYS, (tile + 1) * WAYS).find((each) => steps[each] === left)!;
    tiles.unshift(tile);
  }
  return tiles;
}

/** Allocating costs more than a search, and each is finished with before the next begins. */
const searches = new WeakMap<Graph, Search>();

export function searchFrom(graph: Graph, tile: Tile, held: number): Search {
  if (!searches.has(graph)) searches.set(graph, new Search(graph));
  return searches.get(graph)!.begin(tile, held);
}
