import { inTwos } from '../base/lists.js';
import { type Course, EVERY_KEY, stepFrom } from '../maze/features.js';
import { directionTo, NO_TILE, type Point, type Tile, tileAt, WALL } from '../maze/grid.js';

/** `gate` and `door` are open tiles that do not let this step through. */
export type WrongStepKind = 'start' | 'outside' | 'jump' | 'wall' | 'gate' | 'door';

export interface WrongStep {
  readonly kind: WrongStepKind;
  /** Its place in the path, where the first position is 0 and the first step 1. */
  readonly step: number;
  /** Where the path had got to, or should have begun. */
  readonly from: Tile;
  readonly to: Point;
}

export interface FollowedPath {
  /** Where each sound step lands, beginning with the start. It is empty if the path begins elsewhere. */
  readonly tiles: readonly Tile[];
  readonly wrong: WrongStep | null;
}

/** NumPy prints 13 as `np.int64(13)`. */
const NUMPY_TYPE = /int\d+(?=\()/g;

/** Rows and columns in turn, with anything but digits between them. Null if the last row has no column. */
export function readPoints(text: string): Point[] | null {
  const numbers = (text.replace(NUMPY_TYPE, '').match(/\d+/g) ?? []).map(Number);
  return numbers.length % 2 === 1 ? null : inTwos(numbers);
}

/** Where a step lands, or what is wrong with it. */
function landingOrFault(course: Course, from: Tile, to: Tile, held: number): Tile | WrongStepKind {
  if (to === NO_TILE) return 'outside';
  const way = directionTo(course.maze, from, to);
  if (way === null) return 'jump';
  if (course.maze.tiles[to] === WALL) return 'wall';
  const landing = stepFrom(course, from, way, held);
  if (landing !== NO_TILE) return landing;
  return stepFrom(course, from, way, EVERY_KEY) === NO_TILE ? 'gate' : 'door';
}

/**
 * Walks somebody's own path up to its first wrong step, picking up the keys on it. A position that says where the walk
 * already is does no harm, so a portal's far end may be listed or left out.
 */
export function followPath(course: Course, start: Tile, points: readonly Point[], keys = 0): FollowedPath {
  const tiles: Tile[] = [];
  let [from, held] = [start, keys];
  for (const [step, to] of points.entries()) {
    const tile = tileAt(course.maze, ...to);
    if (step > 0 && tile === from) continue;
    const landing = step > 0 ? landingOrFault(course, from, tile, held) : tile === start ? start : 'start';
    if (typeof landing === 'string') return { tiles, wrong: { kind: landing, step, from, to } };
    tiles.push((from = landing));
    if (course.keys.includes(landing)) held |= 1 << course.keys.indexOf(landing);
  }
  return { tiles, wrong: null };
}
