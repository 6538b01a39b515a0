import { type Direction, DIRECTIONS, NO_TILE, type Tile, UNREACHED } from '../maze/grid.js';
import { type Links, WAYS } from './links.js';

/** What BFS through the features finds from one tile. It counts steps, and takes no notice of speeds. */
export interface Reach {
  /** By tile, or `UNREACHED`. */
  readonly steps: Int32Array;
  /** By tile, the first step of a shortest path to it. */
  readonly firstWays: Uint8Array;
  /** The tiles reached, nearest first. */
  readonly order: Int32Array;
}

export function blankReach({ locks: { length } }: Links): Reach {
  return { steps: new Int32Array(length), firstWays: new Uint8Array(length), order: new Int32Array(length) };
}

/** The search goes onto the `stops`, but not beyond them. It writes over `space`, which a frequent caller can keep. */
export function reachFrom(
  links: Links,
  from: Tile,
  held: number,
  stops: readonly Tile[] = [],
  space: Reach = blankReach(links),
): Reach {
  const { next, locks } = links;
  const { steps, firstWays, order } = space;
  steps.fill(UNREACHED);
  steps[from] = 0;
  order[0] = from;
  let tail = 1;
  for (let head = 0; head < tail; head++) {
    const tile = order[head]!;
    if (stops.length > 0 && stops.includes(tile)) continue;
    for (let way = 0; way < WAYS; way++) {
      const landing = next[tile * WAYS + way]!;
      if (landing === NO_TILE || steps[landing] !== UNREACHED || locks[landing]! & ~held) continue;
      steps[landing] = steps[tile]! + 1;
      firstWays[landing] = head === 0 ? way : firstWays[tile]!;
      order[tail++] = landing;
    }
  }
  return { steps, firstWays, order: order.subarray(0, tail) };
}

/** Null if the target is where the search began, or cannot be reached. */
export function wayTo({ steps, firstWays }: Reach, target: Tile): Direction | null {
  return steps[target]! > 0 ? DIRECTIONS[firstWays[target]!]! : null;
}

/** The tiles of a shortest path to `target`, between its two ends. Empty if it cannot be reached. */
export function tilesOnWayTo({ previous }: Links, { steps }: Reach, target: Tile): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = target; steps[tile]! > 1; tiles.unshift(tile)) {
    const stepsBefore = steps[tile]! - 1;
    tile = previous.subarray(tile * WAYS, (tile + 1) * WAYS).find((each) => steps[each] === stepsBefore)!;
  }
  return tiles;
}
