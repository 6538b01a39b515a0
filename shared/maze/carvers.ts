import { isNonEmpty, minBy, type NonEmpty } from '../base/lists.js';
import { between, chance, pick, type Random } from '../base/random.js';
import { allCells, cellsBeside, join, offsetOf } from './cells.js';
import { colOf, type Grid, OPEN, rowOf, type Tile, WALL } from './grid.js';

/** Joins every cell to the first, with no loops. */
type Carver = (grid: Grid, first: Tile, random: Random) => void;

/** Where a walk is, the cell that it came from, and the uncarved cells that it can go on to. */
interface Fork {
  readonly cell: Tile;
  readonly before: Tile | undefined;
  readonly fresh: NonEmpty<Tile>;
}

const freshBeside = (grid: Grid, cell: Tile): Tile[] =>
  cellsBeside(grid, cell).filter((next) => grid.tiles[next] === WALL);

/** Goes on from the newest cell for as long as it can. */
function depthFirst(choose: (fork: Fork, random: Random, grid: Grid) => Tile): Carver {
  return (grid, first, random) => {
    const stack = [first];
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      const fresh = freshBeside(grid, cell);
      if (!isNonEmpty(fresh)) continue;
      const next = choose({ cell, before: stack.at(-1), fresh }, random, grid);
      join(grid, cell, next);
      stack.push(cell, next);
    }
  };
}

/** Long winding corridors with few junctions. */
const carveBacktracker = depthFirst(({ fresh }, random) => pick(random, fresh));

/** Long straights. */
const carveStraights = depthFirst(({ cell, before, fresh }, random) => {
  const ahead = fresh.find((next) => 2 * cell - next === before);
  return ahead !== undefined && chance(random, 70) ? ahead : pick(random, fresh);
});

/** Arcs that circle the middle. */
const carveOrbits = depthFirst(({ cell, fresh }, random, grid) => {
  const radius = (each: Tile): number => Math.hypot(...offsetOf(grid, each));
  return chance(random, 80)
    ? minBy(fresh, (next) => Math.abs(radius(next) - radius(cell)))
    : pick(random, fresh);
});

/** Creeks that wind for a while, then start afresh from anywhere along their banks. */
function carveCreeks(grid: Grid, first: Tile, random: Random): void {
  const growing = [first];
  while (growing.length > 0) {
    const chosen = chance(random, 80) ? growing.length - 1 : between(random, 0, growing.length - 1);
    const cell = growing[chosen]!;
    const fresh = freshBeside(grid, cell);
    if (fresh.length === 0) growing.splice(chosen, 1);
    else {
      const next = pick(random, fresh);
      join(grid, cell, next);
      growing.push(next);
    }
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
  for (let last = passages.pop(); last; last = passages.pop()) {
    // The last passage is drawn too. If another is, the last takes its place in the list.
    const chosen = between(random, 0, passages.length);
    const [from, cell] = passages[chosen] ?? last;
    if (chosen < passages.length) passages[chosen] = last;
    if (grid.tiles[cell] === OPEN) continue;
    join(grid, from, cell);
    for (const next of freshBeside(grid, cell)) passages.push([cell, next]);
  }
}

/** Every possible maze is equally likely, so players can learn no pattern. */
function carveWilson(grid: Grid, _first: Tile, random: Random): void {
  // Remembering only the last way out of each cell erases the walk's loops.
  const leftFor = new Int32Array(grid.tiles.length);
  for (const origin of allCells(grid)) {
    for (let cell = origin; grid.tiles[cell] === WALL;)
      cell = leftFor[cell] = pick(random, cellsBeside(grid, cell));
    for (let cell = origin; grid.tiles[cell] === WALL;) {
      const next = leftFor[cell]!;
      grid.tiles[cell] = grid.tiles[(cell + next) / 2] = OPEN;
      cell = next;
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
