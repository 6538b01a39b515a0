import {
  canGo,
  type Direction,
  DIRECTIONS,
  type Grid,
  neighbour,
  opposite,
  type Tile,
} from '../maze/grid.js';
import { type Action, DASH, RELEASE, RETIRE } from './commands.js';
import { TILE_UNITS } from './rules.js';
import { type Level, hasAllKeys, type Racer } from './state.js';

// These functions change the racer that they are given: `step` hands them its own copy.

/** Where a racer goes on arriving at a tile with no turn asked for: straight on, round a bend, or nowhere. */
export function onwardWay(grid: Grid, tile: Tile, heading: Direction): Direction | null {
  if (canGo(grid, tile, heading)) return heading;
  const clockwise = DIRECTIONS[(heading + 1) % 4]!;
  const clockwiseOpen = canGo(grid, tile, clockwise);
  if (clockwiseOpen === canGo(grid, tile, opposite(clockwise))) return null;
  const side = clockwiseOpen ? clockwise : opposite(clockwise);
  const isHallCorner = canGo(grid, neighbour(grid, tile, side), opposite(heading));
  return isHallCorner ? null : side;
}

function takeWish(racer: Racer, direction: Direction): void {
  racer.heading = direction;
  racer.moving = true;
  racer.wishUntil = 0;
  if (!racer.held) racer.wish = null;
}

function steer({ maze, rules }: Level, racer: Racer, direction: Direction): void {
  if (racer.progress === 0) {
    if (canGo(maze, racer.tile, direction)) takeWish(racer, direction);
  } else if (direction === opposite(racer.heading)) {
    racer.tile = neighbour(maze, racer.tile, racer.heading);
    racer.progress = TILE_UNITS - racer.progress;
    racer.cornering = false;
    takeWish(racer, direction);
  } else if (direction !== racer.heading && racer.cornering && racer.progress <= rules.cornerUnits) {
    if (canGo(maze, racer.tile, direction)) takeWish(racer, direction);
  }
}

export function act(level: Level, racer: Racer, action: Action, tick: number): void {
  const { rules } = level;
  if (action === RETIRE) {
    racer.retired = true;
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
    steer(level, racer, direction);
  }
}

function arrive(level: Level, racer: Racer, tick: number): void {
  const { maze } = level;
  racer.tile = neighbour(maze, racer.tile, racer.heading);
  racer.progress -= TILE_UNITS;
  racer.cornering = true;
  racer.steps++;
  const key = level.keys.indexOf(racer.tile);
  if (key >= 0) racer.keys |= 1 << key;
  if (hasAllKeys(level, racer) && level.exits.includes(racer.tile)) racer.finishTick = tick;

  // Only a fresh press reverses. A key still held after two bends must not.
  const { wish } = racer;
  const turns = wish !== null && wish !== opposite(racer.heading) && canGo(maze, racer.tile, wish);
  const way = turns ? wish : onwardWay(maze, racer.tile, racer.heading);
  if (way === null || racer.finishTick !== null) {
    racer.moving = false;
    racer.progress = 0;
  } else if (turns) takeWish(racer, way);
  else racer.heading = way;
}

export function run(level: Level, racer: Racer, tick: number): void {
  if (!racer.held && tick > racer.wishUntil) racer.wish = null;
  if (tick < racer.stunnedUntil) return;
  if (!racer.moving && racer.wish !== null) steer(level, racer, racer.wish);
  if (!racer.moving) return;
  racer.progress += tick < racer.dashUntil ? level.rules.dashUnitsPerTick : level.rules.runUnitsPerTick;
  if (racer.progress >= TILE_UNITS) arrive(level, racer, tick);
}
