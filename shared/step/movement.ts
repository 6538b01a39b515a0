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
import { keysAfter, keysMissing } from '../maze/keys.js';
import { TILE_UNITS } from '../maze/speeds.js';
import { isSafeToDrill, tileBehindWall } from '../mechanics/powers/drill.js';
import { guidedWay, isOffCourse } from '../mechanics/powers/guide.js';
import { changePart, isHunter } from '../mechanics/sides.js';
import { notePickUp } from '../mechanics/teams/teams.js';
import { type Action, DASH, RELEASE, RETIRE } from '../race/commands.js';
import { isGuided, type Level, type Racer, unitsPerTick } from '../race/state.js';

// These functions change the racer that they are given: `step` hands them its own copy.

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
  const ways = landingOf(course, tile) === tile ? [] : waysOut(course.maze, tile);
  const way = ways.length === 1 ? ways[0]! : corridorWay(course.maze, tile, heading);
  return way !== null && stepFrom(course, tile, way, held) !== NO_TILE ? way : null;
}

function canStep(level: Level, { tile, keys }: Readonly<Racer>, way: Direction): boolean {
  return stepFrom(level, tile, way, keys) !== NO_TILE;
}

function takeWish(racer: Racer, direction: Direction): void {
  racer.heading = direction;
  racer.moving = true;
  racer.wishUntil = 0;
  if (!racer.held) racer.wish = null;
}

function turnRound(grid: Grid, racer: Racer): void {
  racer.tile = neighbour(grid, racer.tile, racer.heading);
  racer.progress = TILE_UNITS - racer.progress;
  racer.heading = opposite(racer.heading);
  racer.cornering = false;
}

function canTurnHere({ rules }: Level, { progress, cornering }: Readonly<Racer>): boolean {
  return progress === 0 || (cornering && progress > 0 && progress <= rules.cornerUnits);
}

function steer(level: Level, racer: Racer, direction: Direction): void {
  const isUnderWay = racer.progress > 0;
  if (isUnderWay && direction === opposite(racer.heading)) {
    turnRound(level.maze, racer);
    takeWish(racer, direction);
  } else if (canTurnHere(level, racer) && !(isUnderWay && direction === racer.heading)) {
    if (canStep(level, racer, direction)) takeWish(racer, direction);
  }
}

/** With a Drill running, a racer who asks for a wall sets off through it. They count as on the tile behind. */
export function drillIfAsked(level: Level, racer: Racer, tick: number): boolean {
  const { powers, wish } = racer;
  if (!powers?.drillingSince || wish === null || !canTurnHere(level, racer)) return false;
  const behind = tileBehindWall(level, racer.tile, wish, racer);
  if (behind === null || !isSafeToDrill(level, racer.tile, behind, racer)) return false;
  powers.held = null;
  powers.drillingSince = 0;
  powers.used = { power: 'drill', tick };
  racer.tile = behind;
  racer.progress = -2 * TILE_UNITS;
  racer.steps++;
  takeWish(racer, wish);
  return true;
}

/** Points a racer along Guide's path as it begins. */
export function followGuide(level: Level, racer: Racer): void {
  if (racer.progress > 0 && isOffCourse(level, racer)) turnRound(level.maze, racer);
  if (racer.progress === 0) racer.heading = guidedWay(level, racer) ?? racer.heading;
  racer.moving = true;
}

export function act(level: Level, racer: Racer, action: Action, tick: number): void {
  const { rules } = level;
  if (action === RETIRE) {
    racer.retired = true;
    changePart(racer, { leftTick: tick });
  } else if (action === RELEASE) {
    racer.held = false;
  } else if (action === DASH) {
    if (tick < racer.dashReadyAt || tick < racer.stunnedUntil) return;
    racer.dashUntil = tick + rules.dashTicks;
    racer.dashReadyAt = racer.dashUntil + rules.dashRechargeTicks;
  } else {
    const direction = DIRECTIONS[action % 4]!;
    racer.wish = direction;
    racer.held = action === direction;
    racer.wishUntil = Math.max(tick, racer.stunnedUntil) + rules.tapTicks;
    if (isGuided(racer, tick)) return;
    const isReversal = racer.progress > 0 && direction === opposite(racer.heading);
    if (isReversal || !drillIfAsked(level, racer, tick)) steer(level, racer, direction);
  }
}

/** For a racer who is on the centre of their tile. */
export function finishIfDue({ exits }: Level, racer: Racer, tick: number): void {
  if (!exits.includes(racer.tile) || keysMissing(racer) > 0 || isHunter(racer)) return;
  racer.finishTick = tick;
  racer.moving = false;
}

/** The racer has reached `tile`, and is `progress` beyond its centre. */
function arrive(level: Level, racer: Racer, tick: number): void {
  const landing = landingOf(level, racer.tile);
  if (landing !== racer.tile) {
    racer.tile = landing;
    racer.progress = 0;
  }
  racer.cornering = true;
  racer.steps++;
  const found = keysAfter(level, racer, racer.tile) & ~racer.keys;
  racer.keys |= found;
  if (found !== 0 && racer.part) notePickUp(level, racer, found, tick);
  finishIfDue(level, racer, tick);

  // Only a fresh press reverses. A key still held after two bends must not.
  const guided = isGuided(racer, tick);
  const wish = guided || racer.wish === opposite(racer.heading) ? null : racer.wish;
  if (wish !== null && racer.finishTick === null && drillIfAsked(level, racer, tick)) return;
  const turns = wish !== null && canStep(level, racer, wish);
  const way = turns
    ? wish
    : guided
      ? guidedWay(level, racer)
      : onwardWay(level, racer.tile, racer.heading, racer.keys);
  if (way === null || racer.finishTick !== null) {
    racer.moving = false;
    racer.progress = 0;
  } else if (turns) takeWish(racer, way);
  else racer.heading = way;
}

/** Whether the racer wants to move on this tick, and is free to. */
export function setOff(level: Level, racer: Racer, tick: number): boolean {
  if (!racer.held && tick > racer.wishUntil) racer.wish = null;
  if (tick < racer.stunnedUntil) return false;
  if (!racer.moving && racer.wish !== null) steer(level, racer, racer.wish);
  return racer.moving;
}

export function run(level: Level, racer: Racer, tick: number): void {
  const wasInWall = racer.progress < 0;
  racer.progress += unitsPerTick(level, racer, tick);
  if (racer.progress >= TILE_UNITS) {
    racer.tile = neighbour(level.maze, racer.tile, racer.heading);
    racer.progress -= TILE_UNITS;
    arrive(level, racer, tick);
  } else if (wasInWall && racer.progress >= 0) arrive(level, racer, tick);
}
