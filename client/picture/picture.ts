import type { Features } from '../../shared/maze/features.js';
import { colOf, type Grid, rowOf, type Tile } from '../../shared/maze/grid.js';
import { TILE_UNITS } from '../../shared/maze/speeds.js';
import type { Mode } from '../../shared/modes/mode.js';
import { type Command, isStride, type Stride } from '../../shared/race/commands.js';
import type { Entrant } from '../../shared/race/entrants.js';
import { WARNING_TICKS } from '../../shared/race/rules.js';
import type { Standing } from '../../shared/race/standings.js';
import {
  chaserPosition,
  gapUnits,
  isWhole,
  type Level,
  type Position,
  racerPosition,
  type RaceState,
} from '../../shared/race/state.js';
import { routesOf } from '../../shared/routes/plan.js';
import type { Delivery } from './deliveries.js';

/** In tiles, from the centre of the top left one. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface ChaserFigure extends Spot {
  readonly prey: number | null;
  /** Where it will be over the next 300 ms. */
  readonly warning: readonly Spot[];
}

export interface GhostFigure extends Spot {
  readonly entrant: Entrant;
}

/** What stays the same for a whole race. */
export interface Scenery {
  readonly mode: Mode;
  readonly level: Level;
  readonly entrants: readonly Entrant[];
  readonly fog: boolean;
  /** The tiles to draw. In fog they are those seen so far, and `discovered` grows as more are. */
  readonly explored: Grid & { readonly features: Features; readonly discovered: readonly Tile[] };
}

/** One instant of a race, ready to draw, whether it comes from a live room or a replay. */
export interface Picture {
  readonly scenery: Scenery;
  readonly state: RaceState;
  readonly racers: readonly (Spot | null)[];
  readonly chasers: readonly (ChaserFigure | null)[];
  readonly ghosts: readonly GhostFigure[];
  readonly deliveries: readonly Delivery[];
  /** The racer whom the camera follows, or null for the whole board. */
  readonly focus: number | null;
  /** For a watcher, the racer whom the followed one is fighting. */
  readonly nearest?: number | null;
  /** The viewer's own racer. */
  readonly self: number | null;
}

const WARNING_DOTS = 3;

function toSpot({ x, y }: Position): Spot {
  return { x: x / TILE_UNITS, y: y / TILE_UNITS };
}

export function tileSpot(grid: Grid, tile: Tile): Spot {
  return { x: colOf(grid, tile), y: rowOf(grid, tile) };
}

export function spotDistance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Null in fog, where live places are hidden. */
export function standingsIn({ mode, level, fog }: Scenery, state: RaceState): Standing[] | null {
  return fog || !isWhole(state) ? null : mode.rank({ level, routes: routesOf(level), state }, []);
}

/** Where racers are `fraction` of the way from one tick to the next. */
export function racerSpots(
  grid: Grid,
  before: RaceState,
  after: RaceState,
  fraction: number,
): (Spot | null)[] {
  return after.racers.map((racer, index) => {
    if (!racer || racer.retired) return null;
    const [from, to] = [racerPosition(grid, before.racers[index] ?? racer), racerPosition(grid, racer)];
    // Nothing lies between a portal's two ends.
    if (gapUnits(from, to) > TILE_UNITS) return toSpot(from);
    return toSpot({ x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction });
  });
}

/** Chasers are drawn from their committed strides, so they are exactly where they will be judged. */
export function chaserFigures(
  level: Level,
  state: RaceState,
  upcoming: readonly Command[],
  tick: number,
): (ChaserFigure | null)[] {
  const strides = [...state.chasers, ...upcoming].filter(
    (each): each is Stride => each !== null && isStride(each),
  );
  const strideAt = (chaser: number, when: number): Stride | undefined =>
    strides.find((each) => each.chaser === chaser && each.tick <= when && when < each.tick + each.ticks);
  // The first strides begin on tick 1, and the countdown shows chasers waiting there.
  const now = Math.max(1, tick);
  return state.chasers.map((_, chaser) => {
    const stride = strideAt(chaser, now);
    if (!stride) return null;
    const warning: Spot[] = [];
    for (let dot = 1; dot <= WARNING_DOTS; dot++) {
      const when = now + (WARNING_TICKS * dot) / WARNING_DOTS;
      const later = strideAt(chaser, when);
      if (later) warning.push(toSpot(chaserPosition(level, later, when)));
    }
    return {
      ...toSpot(chaserPosition(level, stride, now)),
      prey: stride.prey,
      warning,
    };
  });
}

/** Whether something that carries its tick has happened since an earlier picture. */
export function isNewer<T extends { readonly tick: number }>(now: T | null, was: T | null): now is T {
  return now !== null && now.tick > (was?.tick ?? 0);
}
