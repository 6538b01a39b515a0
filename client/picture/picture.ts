import { clamp } from '../../shared/base/numbers.js';
import type { Features } from '../../shared/maze/features.js';
import { colOf, type Grid, rowOf, type Tile } from '../../shared/maze/grid.js';
import { TILE_UNITS } from '../../shared/maze/speeds.js';
import { waitOf } from '../../shared/mechanics/pursuit.js';
import { sideState } from '../../shared/mechanics/sides.js';
import type { Mode } from '../../shared/modes/mode.js';
import { type Command, isStride, type Stride } from '../../shared/race/commands.js';
import { type Entrant, entrantAt, type Look } from '../../shared/race/entrants.js';
import type { Paced } from '../../shared/race/pace.js';
import { WARNING_TICKS } from '../../shared/race/rules.js';
import type { Standing } from '../../shared/race/standings.js';
import {
  chaserPosition,
  gapUnits,
  isRunning,
  isWhole,
  type Level,
  type Position,
  type Racer,
  racerPosition,
  type RaceState,
} from '../../shared/race/state.js';
import { routesOf } from '../../shared/routes/plan.js';
import { isolated } from '../languages/words.js';

/** In tiles, from the centre of the top left one. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface RacerFigure extends Spot {
  readonly index: number;
  readonly racer: Readonly<Racer>;
  readonly entrant: Entrant;
  /** The board gives these as it fans a crowd out: how far the racer has shrunk from 1, and how thick it is round them, up to 1. */
  readonly size?: number;
  readonly crowding?: number;
  /** On a shared screen, the look of one of its players who is in a team's kit. */
  readonly ownLook?: Look;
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
export interface Scenery extends Paced {
  readonly mode: Mode;
  readonly level: Level;
  readonly entrants: readonly Entrant[];
  readonly fog: boolean;
  /** The camera stands still and close over this spot. Racers are drawn exactly where they are put, with no names. */
  readonly closeUp?: Spot;
  /** The tiles to draw. In fog they are those seen so far, and `discovered` grows as more are. */
  readonly explored: Grid & { readonly features: Features; readonly discovered: readonly Tile[] };
}

/** One instant of a race, ready to draw, whether it comes from a live room or a replay. */
export interface Picture {
  readonly scenery: Scenery;
  readonly state: RaceState;
  /** The state's tick, and the fraction of the next that has gone by. */
  readonly tick: number;
  /** Null for one who has left, or whom fog hides. */
  readonly racers: readonly (RacerFigure | null)[];
  readonly chasers: readonly (ChaserFigure | null)[];
  readonly ghosts: readonly GhostFigure[];
  /** The commands that are known before their tick, for at least `NOTICE_TICKS` ahead. */
  readonly upcoming: readonly Command[];
  /** The racer whom the camera follows, or null for the whole board. */
  readonly focus: number | null;
  /** For a watcher, the racer whom the followed one is fighting. */
  readonly nearest?: number | null;
  /** The ids of those who hold their room's cup. */
  readonly crowned?: readonly string[];
  /** Its source names the racers in its own way. */
  readonly isUnnamed?: true;
  /** The viewer's own racer. */
  readonly self: number | null;
  /** The racers of those who share the screen. It follows them all, so `focus` and `self` are null. */
  readonly sharing?: readonly number[];
}

/** One moment of a race, as one racer has it. */
export interface Moment {
  readonly scenery: Scenery;
  readonly state: RaceState;
  readonly index: number;
  readonly racer: Readonly<Racer>;
}

/** Every fair connection knows of an effect for at least this long before it acts. */
export const NOTICE_TICKS = 36;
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

export function followedIn({ sharing, focus }: Picture): readonly number[] {
  return sharing ?? (focus === null ? [] : [focus]);
}

export function isFollowed(
  { sharing, focus }: Pick<Picture, 'sharing' | 'focus'>,
  racer: number | null | undefined,
): boolean {
  return typeof racer === 'number' && (sharing?.includes(racer) ?? racer === focus);
}

/** Whether somebody at this screen steers that racer. */
export function isOwn({ sharing, self }: Picture, racer: number): boolean {
  return sharing?.includes(racer) ?? racer === self;
}

/** Those of the followed who are still running, or with none of those, all of them. */
export function followedRacers(picture: Picture): Readonly<Racer>[] {
  const racers = followedIn(picture).flatMap((index) => picture.state.racers[index] ?? []);
  return racers.some(isRunning) ? racers.filter(isRunning) : racers;
}

/** Whether a racer is on the side of anyone who is followed. */
export function isOnFollowedSide(picture: Picture, racer: number): boolean {
  return followedIn(picture).some((followed) => areTeammates(picture.state, followed, racer));
}

/** Null for nobody, and for a racer whom fog hides. */
export function momentOf(scenery: Scenery, state: RaceState, index: number | null): Moment | null {
  const racer = state.racers[index ?? -1];
  return racer && index !== null ? { scenery, state, index, racer } : null;
}

/** From 0 to 1, when it is ready. */
export function dashCharge({ rules }: Level, racer: Readonly<Racer>, tick: number): number {
  return clamp(1 - (racer.dashReadyAt - tick) / rules.dashRechargeTicks, 0, 1);
}

/** A racer who waits to be let go is held as a stunned one is, but is none the worse for it. */
export function isDazed(racer: Readonly<Racer>, tick: number): boolean {
  return tick < racer.stunnedUntil && tick >= waitOf(racer);
}

/** A racer's name, to put in a sentence. */
export function nameAt(scenery: Scenery, racer: number): string {
  return isolated(entrantAt(scenery, racer).name);
}

export function areTeammates({ racers }: RaceState, a: number | null, b: number | null): boolean {
  const [one, other] = [racers[a ?? -1], racers[b ?? -1]];
  if (!one || !other) return false;
  const { side } = sideState.of(one);
  return side !== null && side === sideState.of(other).side;
}

/** Empty in fog, where live places are hidden. */
export function standingsIn({ mode, level, fog }: Scenery, state: RaceState): Standing[] {
  return fog || !isWhole(state) ? [] : mode.rank({ level, routes: routesOf(level), state }, []);
}

/** Where racers are `fraction` of the way from one tick to the next. */
export function racerFigures(
  scenery: Scenery,
  before: RaceState,
  after: RaceState,
  fraction: number,
): (RacerFigure | null)[] {
  const { maze } = scenery.level;
  return after.racers.map((next, index) => {
    const racer = before.racers[index];
    if (!racer || !next || next.retired) return null;
    const [from, to] = [racerPosition(maze, racer), racerPosition(maze, next)];
    // Nothing lies between a portal's two ends.
    const share = gapUnits(from, to) > TILE_UNITS ? 0 : fraction;
    const { x, y } = toSpot({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    return { x, y, index, racer, entrant: entrantAt(scenery, index) };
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
    return { ...toSpot(chaserPosition(level, stride, now)), prey: stride.prey, warning };
  });
}

/** Whether something that carries its tick has happened since an earlier picture. */
export function isNewer<T extends { readonly tick: number }>(now?: T | null, was?: T | null): now is T {
  return (now?.tick ?? 0) > (was?.tick ?? 0);
}
