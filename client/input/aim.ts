import { type Course, stepFrom } from '../../shared/maze/features.js';
import {
  COL_STEP,
  colOf,
  type Direction,
  DIRECTIONS,
  isOpen,
  nearestDirection,
  neighbour,
  NO_TILE,
  opposite,
  ROW_STEP,
  rowOf,
  type Tile,
} from '../../shared/maze/grid.js';
import { isDrilling } from '../../shared/mechanics/powers/drill.js';
import { type Action, tap } from '../../shared/race/commands.js';
import { seconds } from '../../shared/race/rules.js';
import { nextTile, type Racer, tileAhead } from '../../shared/race/state.js';
import { canTurnHere, onwardWay } from '../../shared/race/steering.js';
import type { Scenery, Spot } from '../picture/picture.js';

/** About two seconds of running: enough to spare a slow hand the corners, and too little to solve a maze. */
const REACH_STEPS = 12;
/** A click on a wall counts for the corridor beside it, and one beyond the wall does not. */
const SLACK_TILES = 1.2;
const GOAL_TICKS = seconds(4);
/** Well inside the time that a tap is remembered for. */
const REPEAT_TICKS = seconds(0.2);
/** A racer cannot stand still, and under a pointer that does, it would shiver. */
const TURN_ROUND_TICKS = seconds(0.35);

interface Walk {
  /** The tile that is stepped onto, and where that leads. They differ at a portal. */
  readonly onto: Tile;
  readonly landing: Tile;
  readonly steps: number;
  /** The way that it starts. Null for the tile that the racer is about to reach anyway. */
  readonly way: Direction | null;
}

/** Every short walk over tiles that the player can see, shortest first. With a Drill running, one may end in a wall. */
function walksFrom(course: Course, racer: Readonly<Racer>, ahead: Tile): Walk[] {
  const { maze } = course;
  const walks: Walk[] = [{ onto: nextTile(maze, racer), landing: ahead, steps: 0, way: null }];
  if (racer.progress > 0)
    walks.push({ onto: racer.tile, landing: racer.tile, steps: 0, way: opposite(racer.heading) });
  const seen = new Set(walks.map(({ onto }) => onto));
  for (const { landing: from, steps, way: first } of walks) {
    if (steps === REACH_STEPS || !isOpen(maze, from)) continue;
    for (const way of DIRECTIONS) {
      const [onto, landing] = [neighbour(maze, from, way), stepFrom(course, from, way, racer.keys)];
      const isWay = isOpen(maze, onto) ? landing !== NO_TILE : onto !== NO_TILE && isDrilling(racer);
      if (!isWay || seen.has(onto)) continue;
      seen.add(onto);
      walks.push({ onto, landing, steps: steps + 1, way: first ?? way });
    }
  }
  return walks;
}

function walkTo(course: Course, racer: Readonly<Racer>, ahead: Tile, { x, y }: Spot): Walk | null {
  const gap = ({ onto }: Walk): number =>
    Math.hypot(colOf(course.maze, onto) - x, rowOf(course.maze, onto) - y);
  const nearest = walksFrom(course, racer, ahead).reduce((best, walk) =>
    gap(walk) < gap(best) ? walk : best,
  );
  return gap(nearest) <= SLACK_TILES ? nearest : null;
}

/** The opening that points most nearly at the goal. As with a key, only a fresh press turns a racer round. */
function wayTowards(
  course: Course,
  racer: Readonly<Racer>,
  ahead: Tile,
  goal: Spot,
  isFresh: boolean,
): Direction | null {
  const [across, down] = [goal.x - colOf(course.maze, ahead), goal.y - rowOf(course.maze, ahead)];
  const back = racer.moving ? opposite(racer.heading) : null;
  if (isFresh && nearestDirection(across, down) === back) return back;
  const gain = (way: Direction): number => COL_STEP[way] * across + ROW_STEP[way] * down;
  const ways = DIRECTIONS.filter(
    (way) => way !== back && gain(way) > 0.5 && stepFrom(course, ahead, way, racer.keys) !== NO_TILE,
  );
  return ways.toSorted((a, b) => gain(b) - gain(a))[0] ?? null;
}

/** Takes a racer to a spot that is a short walk away, and towards any other, with the taps that a player would make. */
export class Aim {
  goal: Spot | null = null;
  private isFresh = false;
  private untilTick = 0;
  private sent: { way: Direction; ahead: Tile; tick: number } | null = null;
  private turnedAtTick = -Infinity;

  /** A goal that only follows a held pointer is not fresh. */
  point(goal: Spot, isFresh: boolean): void {
    this.goal = goal;
    this.isFresh ||= isFresh;
    this.untilTick = Infinity;
  }

  /** Ask on every frame. */
  steer({ level, explored }: Scenery, racer: Readonly<Racer>, tick: number): Action | null {
    const { goal, isFresh } = this;
    this.isFresh = false;
    if (this.untilTick === Infinity || tick < racer.stunnedUntil) this.untilTick = tick + GOAL_TICKS;
    // A key or a pad takes over.
    if (!goal || tick > this.untilTick || (racer.held && !isFresh)) return (this.goal = null);

    const course = { maze: explored, features: explored.features, keys: level.keys };
    const ahead = tileAhead(level, racer);
    const walk = walkTo(course, racer, ahead, goal);
    if (walk?.way === null) return (this.goal = null);
    const way = walk?.way ?? wayTowards(course, racer, ahead, goal, isFresh);
    if (way === null) return null;

    if (racer.moving && way === opposite(racer.heading)) {
      // Beyond a portal the way on may be the way back, and must wait until the racer is through.
      const isBeyond = ahead !== nextTile(explored, racer) && walk?.steps !== 0 && !isFresh;
      if (isBeyond || (!isFresh && tick < this.turnedAtTick + TURN_ROUND_TICKS)) return null;
      this.turnedAtTick = tick;
    } else if (racer.progress > 0) {
      const isOnward = way === onwardWay(level, ahead, racer.heading, racer.keys) && racer.wish === null;
      // This near the last tile, a tap would be taken as a late turn there.
      if (isOnward || canTurnHere(level, racer)) return null;
    } else if (racer.moving && way === racer.heading) return null;
    const { sent } = this;
    if (sent?.way === way && sent.ahead === ahead && tick < sent.tick + REPEAT_TICKS) return null;
    this.sent = { way, ahead, tick };
    return tap(way);
  }
}
