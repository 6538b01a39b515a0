import { minBy } from '../base/lists.js';
import { between, chance, pick, type Random } from '../base/random.js';
import { allCells, cellsBeside, join, offsetOf } from './cells.js';
import { colOf, type Grid, OPEN, rowOf, type Tile, WALL } from './grid.js';

/** Joins every cell to the first, with no loops. */
type Carver = (grid: Grid, first: Tile, random: Random) => void;

/** Goes on from the newest cell for as long as it can. `choose` picks where to, given the cells that led here. */
function depthFirst(
  choose: (grid: Grid, stack: readonly Tile[], fresh: Tile[], random: Random) => Tile,
): Carver {
  return (grid, first, random) => {
    const stack = [first];
    while (stack.length > 0) {
      const cell = stack.at(-1)!;
      const fresh = cellsBeside(grid, cell).filter((next) => grid.tiles[next] === WALL);
      if (fresh.length === 0) {
        stack.pop();
        continue;
      }
      const next = choose(grid, stack, fresh, random);
      join(grid, cell, next);
      stack.push(next);
    }
  };
}

/** Long winding corridors with few junctions. */
const carveBacktracker = depthFirst((_grid, _stack, fresh, random) => pick(random, fresh));

/** Long straights. */
const carveStraights = depthFirst((_grid, stack, fresh, random) => {
  const ahead = 2 * stack.at(-1)! - stack.at(-2)!;
  return fresh.includes(ahead) && chance(random, 70) ? ahead : pick(random, fresh);
});

/** Arcs that circle the middle. */
const carveOrbits = depthFirst((grid, stack, fresh, random) => {
  const radius = (cell: Tile): number => Math.hypot(...offsetOf(grid, cell));
  const drift = (cell: Tile): number => Math.abs(radius(cell) - radius(stack.at(-1)!));
  return chance(random, 80) ? minBy(fresh, drift)! : pick(random, fresh);
});

/** Creeks that wind for a while, then start afresh from anywhere along their banks. */
function carveCreeks(grid: Grid, first: Tile, random: Random): void {
  const growing = [first];
  while (growing.length > 0) {
    const chosen = chance(random, 80) ? growing.length - 1 : between(random, 0, growing.length - 1);
    const fresh = cellsBeside(grid, growing[chosen]!).filter((next) => grid.tiles[next] === WALL);
    if (fresh.length === 0) growing.splice(chosen, 1);
    else join(grid, growing[chosen]!, growing[growing.push(pick(random, fresh)) - 1]!);
  }
}

/** Wings of small chambers: Kruskal's algorithm, which joins the cells within a wing before it joins the wings. */
function carveChambers(grid: Grid, _first: Tile, random: Random): void {
  const WING_TILES = 6;
  const wingOf = (cell: Tile): number =>
    Math.floor(rowOf(grid, cell) / WING_TILES) * grid.cols + Math.floor(colOf(grid, cell) / WING_TILES);
  const passages = allCells(grid).flatMap((a) =>
    cellsBeside(grid, a)
      .filter((b) => b > a)
      .map((b) => ({ a, b, order: between(random, 0, 999) + (wingOf(a) === wingOf(b) ? 0 : 1000) })),
  );
  const leaders = Int32Array.from(grid.tiles.keys());
  const leaderOf = (cell: Tile): Tile =>
    leaders[cell] === cell ? cell : (leaders[cell] = leaderOf(leaders[cell]!));
  for (const { a, b } of passages.toSorted((one, other) => one.order - other.order)) {
    if (leaderOf(a) === leaderOf(b)) continue;
    leaders[leaderOf(a)] = leaderOf(b);
    join(grid, a, b);
  }
}

/** Branches that radiate from one spot, with many short dead ends. */
function carvePrim(grid: Grid, first: Tile, random: Random): void {
  const passages = cellsBeside(grid, first).map((next): [Tile, Tile] => [first, next]);
  while (passages.length > 0) {
    const chosen = between(random, 0, passages.length - 1);
    const [from, cell] = passages[chosen]!;
    passages[chosen] = passages.at(-1)!;
    passages.pop();
    if (grid.tiles[cell] === OPEN) continue;
    join(grid, from, cell);
    for (const next of cellsBeside(grid, cell)) if (grid.tiles[next] === WALL) passages.push([cell, next]);
  }
}

/** Every possible maze is equally likely, so there is no grain to learn. */
function carveWilson(grid: Grid, _first: Tile, random: Random): void {
  // Remembering only the last way out of each cell erases the walk's loops.
  const leftFor = new Int32Array(grid.tiles.length);
  for (const origin of allCells(grid)) {
    for (let cell = origin; grid.tiles[cell] === WALL; cell = leftFor[cell]!) {
      leftFor[cell] = pick(random, cellsBeside(grid, cell));
    }
    for (let cell = origin; grid.tiles[cell] === WALL; cell = leftFor[cell]!) {
      grid.tiles[cell] = grid.tiles[(cell + leftFor[cell]!) / 2] = OPEN;
    }
  }
}

export const CARVERS = {
  backtracker: carveBacktracker,
  prim: carvePrim,
  wilson: carveWilson,
  creeks: carveCreeks,
  straights: carveStraights,
  chambers: carveChambers,
  orbits: carveOrbits,
} as const satisfies Record<string, Carver>;

export type CarverName = keyof typeof CARVERS;
