import { type Grid, straightDistance, type Tile } from '../maze/grid.js';
import { type Command, isOnTile, subjectOf } from './commands.js';
import { ACTOR_RANGE_TILES, CHASER_RANGE_TILES, type FogMap, portalEnds } from './fog.js';
import { type Level, racerAt, type RaceState, type WholeState } from './state.js';

/** Where a fogged racer is by its own clock, and what it has been told. */
export interface Sight {
  tile: Tile;
  readonly map: FogMap;
}

/** The part of the server's race that views are cut from. */
export interface ViewSource {
  readonly level: Level;
  /** Final: no command can change it any more. */
  state: WholeState;
  /** Commands for later ticks, in tick order. */
  readonly pending: Command[];
  readonly fog: boolean;
  /** In fog, one for each racer. */
  readonly sights: readonly Sight[];
}

/** All that a racer may know. It is enough to `step` that racer exactly. */
export interface RaceView {
  readonly level: Level;
  readonly state: RaceState;
  readonly pending: readonly Command[];
  readonly fog: boolean;
}

function isWithin(range: number, grid: Grid, tile: Tile, others: readonly Tile[]): boolean {
  for (const other of others) if (straightDistance(grid, tile, other) <= range) return true;
  return false;
}

/** What one racer may know of a race. This is the only place where fog hides anything. */
export function viewFor({ level, state, pending, fog, sights }: ViewSource, viewer: number): RaceView {
  if (!fog) return { level, state, pending, fog };
  const { tile: eye, map } = sights[viewer]!;
  const { features } = map;
  const settledAt = racerAt(state, viewer).tile;
  const isNear = (tile: Tile): boolean => straightDistance(map, eye, tile) <= ACTOR_RANGE_TILES;
  // The racer's own screen may be through a portal already, or its settled tile still be before one.
  const farEnds = portalEnds(
    features,
    (tile) => isNear(tile) || straightDistance(map, settledAt, tile) <= ACTOR_RANGE_TILES,
  );
  const showsTile = ({ tile }: { tile: Tile }): boolean =>
    isNear(tile) ||
    straightDistance(map, settledAt, tile) <= CHASER_RANGE_TILES ||
    isWithin(CHASER_RANGE_TILES, map, tile, farEnds);
  const racers = state.racers.map((racer, index) =>
    index === viewer || isNear(racer.tile) || isWithin(ACTOR_RANGE_TILES, map, racer.tile, farEnds)
      ? racer
      : null,
  );
  const chasers = state.chasers.map((stride) => (stride && showsTile(stride) ? stride : null));
  const { start, keys, exits, world, doorKeys, parTicks, rulesVersion, rules } = level;
  return {
    level: {
      maze: map,
      features,
      start,
      keys,
      exits,
      lairs: [],
      world,
      doorKeys,
      parTicks,
      rulesVersion,
      rules,
    },
    state: { tick: state.tick, racers, chasers, barriers: state.barriers.filter(showsTile) },
    fog,
    pending: pending.filter((command) =>
      isOnTile(command) ? showsTile(command) : racers[subjectOf(command)] !== null,
    ),
  };
}
