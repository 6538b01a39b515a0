import { flag, integer, oneOf, orNull, record, signed } from '../base/codec.js';
import { landingOf } from '../maze/features.js';
import {
  COL_STEP,
  colOf,
  type Direction,
  DIRECTIONS,
  type Grid,
  neighbour,
  RIGHT,
  ROW_STEP,
  rowOf,
  type Tile,
} from '../maze/grid.js';
import type { Layout } from '../maze/maze.js';
import { TILE_UNITS } from '../maze/speeds.js';
import type { WorldName } from '../maze/worlds.js';
import type { Barrier, Stride } from './commands.js';
import type { Rules } from './rules.js';

/** A layout that BFS has shown can be finished, with its par and rules. In a fogged view, tiles may be unknown. */
export interface Level extends Omit<Layout, 'maze'> {
  readonly maze: Grid;
  readonly world: WorldName;
  /** One bit for each key that opens a door. A fogged view has it before it has seen the doors. */
  readonly doorKeys: number;
  readonly parTicks: number;
  /** `step` never reads it. A replay carries it, so that an earlier release can tell that it is too new. */
  readonly rulesVersion: number;
  readonly rules: Rules;
}

const way = oneOf(DIRECTIONS);

/** What every racer has, whatever the mechanics. */
export const RACER_FIELDS = record({
  /** The racer is `progress` units from this tile's centre, towards `heading`. Below 0, they are still passing through a wall towards it. */
  tile: integer,
  heading: way,
  progress: signed,
  moving: flag,
  /** Whether the racer has just run through `tile`, and so may still turn there. */
  cornering: flag,
  /** The turn asked for. It stands while it is held, or until `wishUntil`. */
  wish: orNull(way),
  held: flag,
  wishUntil: integer,
  /** As in a `KeyRing`. */
  keys: integer,
  keysNeeded: integer,
  dashUntil: integer,
  dashReadyAt: integer,
  stunnedUntil: integer,
  protectedUntil: integer,
  catches: integer,
  caughtBy: orNull(integer),
  /** Tiles run onto, including those run twice. */
  steps: integer,
  finishTick: orNull(integer),
  retired: flag,
  /** No chaser catches such a racer, and no exit lets them out. */
  intangible: flag,
});

export type Racer = typeof RACER_FIELDS.initial & {
  /** What each mechanic keeps for this racer. It is replaced and never changed, so copies of a racer share it. */
  states: ReadonlyMap<string, object>;
};

export interface RaceState<Seen = Readonly<Racer> | null> {
  /** 0 until the start. A command stamped `n` acts in the step that produces tick `n`. */
  readonly tick: number;
  /** Null for a racer whom this view cannot see. */
  readonly racers: readonly Seen[];
  /** Each chaser's present stride, or null if this view has none. */
  readonly chasers: readonly (Stride | null)[];
  /** Those that are standing. */
  readonly barriers: readonly Barrier[];
}

/** A state with nobody hidden, as the server and a replay have. */
export type WholeState = RaceState<Readonly<Racer>>;

export function isWhole(state: RaceState): state is WholeState {
  return !state.racers.includes(null);
}

export function racerAt({ racers }: Pick<RaceState, 'racers'>, index: number): Readonly<Racer> {
  const racer = racers[index];
  if (!racer) throw new RangeError(`Racer ${index} is not in view.`);
  return racer;
}

export function newRacer({ start, keys }: Level, keysNeeded: number = keys.length): Racer {
  return copyRacer({ ...RACER_FIELDS.initial, tile: start, heading: RIGHT, keysNeeded, states: new Map() });
}

/** Field by field: this runs for every racer on every tick, and a spread costs several times as much. */
export function copyRacer(racer: Readonly<Racer>): Racer {
  return {
    tile: racer.tile,
    heading: racer.heading,
    progress: racer.progress,
    moving: racer.moving,
    cornering: racer.cornering,
    wish: racer.wish,
    held: racer.held,
    wishUntil: racer.wishUntil,
    keys: racer.keys,
    keysNeeded: racer.keysNeeded,
    dashUntil: racer.dashUntil,
    dashReadyAt: racer.dashReadyAt,
    stunnedUntil: racer.stunnedUntil,
    protectedUntil: racer.protectedUntil,
    catches: racer.catches,
    caughtBy: racer.caughtBy,
    steps: racer.steps,
    finishTick: racer.finishTick,
    retired: racer.retired,
    intangible: racer.intangible,
    states: racer.states,
  };
}

export function isRunning(racer: Readonly<Racer>): boolean {
  return racer.finishTick === null && !racer.retired;
}

export function unitsToNextTile({ progress }: Readonly<Racer>): number {
  return progress < 0 ? -progress : TILE_UNITS - progress;
}

export function canBeCaught(racer: Readonly<Racer>, tick: number): boolean {
  return isRunning(racer) && !racer.intangible && tick >= racer.protectedUntil && tick >= racer.dashUntil;
}

/** The tile whose centre the racer will reach next, or stands on. */
export function nextTile(grid: Grid, racer: Readonly<Racer>): Tile {
  return racer.progress > 0 ? neighbour(grid, racer.tile, racer.heading) : racer.tile;
}

/** Where a racer next gets to choose: the tile that they are on, or the one that their step will land them on. */
export function tileAhead(level: Level, racer: Readonly<Racer>): Tile {
  return racer.progress > 0 ? landingOf(level, nextTile(level.maze, racer)) : racer.tile;
}

export function nearestTile(grid: Grid, racer: Readonly<Racer>): Tile {
  return racer.progress * 2 > TILE_UNITS ? nextTile(grid, racer) : racer.tile;
}

/** In units, from the centre of the top left tile. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

function positionAlong(grid: Grid, tile: Tile, direction: Direction, units: number): Position {
  return {
    x: colOf(grid, tile) * TILE_UNITS + COL_STEP[direction] * units,
    y: rowOf(grid, tile) * TILE_UNITS + ROW_STEP[direction] * units,
  };
}

export function racerPosition(grid: Grid, racer: Readonly<Racer>): Position {
  return positionAlong(grid, racer.tile, racer.heading, racer.progress);
}

export function chaserPosition({ maze }: Level, stride: Stride, tick: number): Position {
  const units = stride.direction === null ? 0 : ((tick - stride.tick) * TILE_UNITS) / stride.ticks;
  return positionAlong(maze, stride.tile, stride.direction ?? RIGHT, units);
}

/** Below one tile this is the distance along the corridor: whatever has a wall between is further apart. */
export function gapUnits(a: Position, b: Position): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
