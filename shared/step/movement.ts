import { floorSpeed, landingOf } from '../maze/features.js';
import { DIRECTIONS, neighbour, opposite } from '../maze/grid.js';
import { keysAfter } from '../maze/keys.js';
import { TILE_UNITS } from '../maze/speeds.js';
import { hooksOf } from '../mechanics/index.js';
import { type Action, DASH, RELEASE, RETIRE } from '../race/commands.js';
import { type Level, nextTile, type Racer } from '../race/state.js';
import { canStep, finishIfDue, goOn, onwardWay, steer, takeWish } from '../race/steering.js';

// These functions change the racer that they are given: `step` hands them its own copy.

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
  } else if (action < RELEASE) {
    const direction = DIRECTIONS[action % 4]!;
    racer.wish = direction;
    racer.held = action === direction;
    racer.wishUntil = Math.max(tick, racer.stunnedUntil) + rules.tapTicks;
    if (!hooksOf(level).onWish.some((takesOver) => takesOver(level, racer, tick)))
      steer(level, racer, direction);
  }
}

/** A dash is as quick in mud as anywhere, and no quicker on a boost lane. */
export function unitsPerTick(level: Level, racer: Readonly<Racer>, tick: number): number {
  const { maze, features, rules } = level;
  if (tick < racer.dashUntil) return rules.dashUnitsPerTick;
  const floor =
    features.size === 0
      ? undefined
      : features.get(racer.progress * 2 < TILE_UNITS ? racer.tile : nextTile(maze, racer));
  let units = floorSpeed(rules, floor);
  for (const adjust of hooksOf(level).speed) units = adjust(level, racer, tick, units);
  return units;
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
  const { onKeys, onArrival } = hooksOf(level);
  if (found !== 0) for (const hook of onKeys) hook(level, racer, found, tick);
  finishIfDue(level, racer, tick);
  if (racer.finishTick !== null) return goOn(racer, null);
  if (onArrival.some((takesOver) => takesOver(level, racer, tick))) return;

  // Only a fresh press reverses. A key still held after two bends must not.
  const { wish, heading } = racer;
  if (wish !== null && wish !== opposite(heading) && canStep(level, racer, wish)) takeWish(racer, wish);
  else goOn(racer, onwardWay(level, racer.tile, heading, racer.keys));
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
