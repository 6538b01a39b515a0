import { neighbour, straightDistance, type Tile } from '../maze/grid.js';
import { type Command, isStride, type Stride, subjectOf } from './commands.js';
import { ACTOR_RANGE_TILES, type FogMap } from './fog.js';
import type { Level, RaceState } from './state.js';

/** Where a fogged racer is by its own clock, and what it has been told. */
export interface Sight {
  tile: Tile;
  readonly map: FogMap;
}

/** The part of the server's race that views are cut from. */
export interface ViewSource {
  readonly level: Level;
  /** Final: no command can change it any more. */
  state: RaceState;
  /** Commands for later ticks, in tick order. */
  readonly pending: Command[];
  /** One for each racer, or null without fog. */
  readonly sights: readonly Sight[] | null;
}

/** All that a racer may know. It is enough to `step` that racer exactly. */
export interface RaceView {
  readonly level: Level;
  readonly state: RaceState;
  readonly pending: readonly Command[];
  readonly fogged: boolean;
}

/** The one way out of a race: frames, snapshots and rivals all start here. */
export function viewFor({ level, state, pending, sights }: ViewSource, viewer: number): RaceView {
  if (!sights) return { level, state, pending, fogged: false };
  const { tile: eye, map } = sights[viewer]!;
  const isNear = (tile: Tile): boolean => straightDistance(map, eye, tile) <= ACTOR_RANGE_TILES;
  const showsStride = ({ tile, direction }: Stride): boolean =>
    isNear(tile) && (direction === null || isNear(neighbour(map, tile, direction)));
  const racers = state.racers.map((racer, index) =>
    racer && (index === viewer || isNear(racer.tile)) ? racer : null,
  );
  const chasers = state.chasers.map((stride) => (stride && showsStride(stride) ? stride : null));
  const { start, keys, exits, parTicks, rulesVersion, rules } = level;
  return {
    level: { maze: map, start, keys, exits, lairs: [], parTicks, rulesVersion, rules },
    state: { tick: state.tick, racers, chasers },
    fogged: true,
    pending: pending.filter((command) =>
      isStride(command) ? showsStride(command) : racers[subjectOf(command)] !== null,
    ),
  };
}
