import { range } from '../base/lists.js';
import { type Point, pointOf } from '../maze/grid.js';
import { furthestWalk, type Puzzle } from './judge-path.js';

/** The usual mistakes in printing a path, in the order in which they are undone. */
const SLIPS = ['backwards', 'columnFirst', 'fromOne', 'noStart'] as const;
export type Slip = (typeof SLIPS)[number];

const UNDO: Record<Slip, (points: readonly Point[], start: Point) => Point[]> = {
  backwards: (points) => points.toReversed(),
  columnFirst: (points) => points.map(([col, row]) => [row, col]),
  fromOne: (points) => points.map(([row, col]) => [row - 1, col - 1]),
  noStart: (points, start) => [start, ...points],
};

/** Every choice of slips, with the fewest first. */
const CHOICES = range(1 << SLIPS.length)
  .map((bits) => SLIPS.filter((_, at) => bits & (1 << at)))
  .toSorted((a, b) => a.length - b.length);

/** Fewer sound tiles than this could be chance. */
const TELLING_TILES = 6;

export interface Mended {
  readonly slips: readonly Slip[];
  readonly points: readonly Point[];
}

/** The slips that explain a wrong path, and the path without them. Null if it is sound, or if they explain nothing. */
export function mendPath(puzzle: Puzzle, written: readonly Point[]): Mended | null {
  const { wrong } = furthestWalk(puzzle, written);
  if (!wrong) return null;
  const start = pointOf(puzzle.maze, puzzle.start);
  const tries = CHOICES.map((slips) => {
    const points = slips.reduce((path, slip) => UNDO[slip](path, start), written);
    return { slips, points, walk: furthestWalk(puzzle, points) };
  });
  const whole = tries.find(({ walk }) => !walk.wrong && puzzle.exits.includes(walk.tiles.at(-1)!));
  const furthest = tries.reduce((a, b) => (b.walk.tiles.length > a.walk.tiles.length ? b : a));
  // A path that sets out well and is wrong however it is read has simply gone wrong.
  const found = whole ?? (wrong.kind === 'start' && furthest.walk.tiles.length >= TELLING_TILES && furthest);
  return found ? { slips: found.slips, points: found.points } : null;
}
