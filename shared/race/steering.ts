import { type Course, landingOf, stepFrom } from '../maze/features.js';
import {
  canGo,
  type Direction,
  DIRECTIONS,
  type Grid,
  neighbour,
  NO_TILE,
  opposite,
  type Tile,
  waysOut,
} from '../maze/grid.js';
import { keysMissing } from '../maze/keys.js';
import { TILE_UNITS } from '../maze/speeds.js';
import type { Level, Racer } from './state.js';

// These change the racer that they are given: `step` hands them its own copy.

/** Straight on, round a bend, or nowhere. It reads the walls alone, so that a shut door never steers anyone. */
function corridorWay(grid: Grid, tile: Tile, heading: Direction): Direction | null {
  if (canGo(grid, tile, heading)) return heading;
  const clockwise = DIRECTIONS[(heading + 1) % 4]!;
  const clockwiseOpen = canGo(grid, tile, clockwise);
  if (clockwiseOpen === canGo(grid, tile, opposite(clockwise))) return null;
  const side = clockwiseOpen ? clockwise : opposite(clockwise);
  const isHallCorner = canGo(grid, neighbour(grid, tile, side), opposite(heading));
  return isHallCorner ? null : side;
}

/** Where a racer with these keys goes on arriving at a tile, with no turn asked for. Null to stop there. */
export function onwardWay(course: Course, tile: Tile, heading: Direction, held: number): Direction | null {
  const [only, other] = landingOf(course, tile) === tile ? [] : waysOut(course.maze, tile);
  const way = only !== undefined && other === undefined ? only : corridorWay(course.maze, tile, heading);
  return way !== null && stepFrom(course, tile, way, held) !== NO_TILE ? way : null;
}

export function canStep(level: Level, { tile, keys }: Readonly<Racer>, way: Direction): boolean {
  return stepFrom(level, tile, way, keys) !== NO_TILE;
}

export function takeWish(racer: Racer, direction: Direction): void {
  racer.heading = direction;
  racer.moving = true;
  racer.wishUntil = 0;
  if (!racer.held) racer.wish = null;
}

export function turnRound(grid: Grid, racer: Racer): void {
  racer.tile = neighbour(grid, racer.tile, racer.heading);
  racer.progress = TILE_UNITS - racer.progress;
  racer.heading = opposite(racer.heading);
  racer.cornering = false;
}

export function canTurnHere({ rules }: Level, { progress, cornering }: Readonly<Racer>): boolean {
  return progress === 0 || (cornering && progress > 0 && progress <= rules.cornerUnits);
}

export function steer(level: Level, racer: Racer, direction: Direction): void {
  const isUnderWay = racer.progress > 0;
  if (isUnderWay && direction === opposite(racer.heading)) {
    turnRound(level.maze, racer);
    takeWish(racer, direction);
  } else if (canTurnHere(level, racer) && !(isUnderWay && direction === racer.heading)) {
    if (canStep(level, racer, direction)) takeWish(racer, direction);
  }
}

/** For a racer who is on the centre of their tile. */
export function finishIfDue({ exits }: Level, racer: Racer, tick: number): void {
  if (!exits.includes(racer.tile) || keysMissing(racer) > 0 || racer.intangible) return;
  racer.finishTick = tick;
  racer.moving = false;
}

/** For a racer who has just reached a tile. With no way to go on, they stop there. */
export function goOn(racer: Racer, way: Direction | null): void {
  if (way !== null) racer.heading = way;
  else [racer.moving, racer.progress] = [false, 0];
}
