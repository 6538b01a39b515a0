import { isSlow } from '../../maze/features.js';
import { straightDistance, type Tile } from '../../maze/grid.js';
import { isBarred } from '../../mechanics/powers/barrier.js';
import { seconds } from '../../race/rules.js';
import type { WholeRace } from '../../race/standings.js';
import type { Racer } from '../../race/state.js';

const LATE_SHARE = 0.35;
/** A racer loiters by staying this near one spot for this long, while free to run. */
const [LOITER_TILES, LOITER_TICKS] = [2, seconds(2)];

/** How quick a racer really was, whatever their finish says. Handicaps go by it. */
export interface Pace {
  /** The best finish that their pace has promised, late in the route. */
  promisedTicks: number;
  /** How long they loitered before then. Any later wait is already left out of the promise. */
  loiterTicks: number;
  spot: { readonly tile: Tile; readonly since: number };
}

export function newPace(start: Tile): Pace {
  return { promisedTicks: Infinity, loiterTicks: 0, spot: { tile: start, since: 0 } };
}

export function noteProgress(pace: Pace, shareLeft: number, tick: number): void {
  if (shareLeft <= LATE_SHARE) pace.promisedTicks = Math.min(pace.promisedTicks, tick / (1 - shareLeft));
}

/** Call it on every tick. */
export function noteLoitering(
  pace: Pace,
  racer: Readonly<Racer>,
  { level, state: { tick } }: WholeRace,
): void {
  if (pace.promisedTicks < Infinity || racer.finishTick !== null) return;
  const isSlowed = racer.moving && isSlow(level.rules, level.features.get(racer.tile));
  const isHeld = tick < racer.stunnedUntil || isBarred(racer) || isSlowed;
  if (isHeld || straightDistance(level.maze, pace.spot.tile, racer.tile) > LOITER_TILES) {
    pace.spot = { tile: racer.tile, since: tick };
    return;
  }
  const stayed = tick - pace.spot.since;
  if (stayed >= LOITER_TICKS) pace.loiterTicks += stayed === LOITER_TICKS ? stayed : 1;
}
