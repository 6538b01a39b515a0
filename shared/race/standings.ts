import { landingOf } from '../maze/features.js';
import { TILE_UNITS } from '../maze/speeds.js';
import { bestPlan, costFromStart, type RouteMap } from '../routes/plan.js';
import { type Level, nextTile, type Racer, type WholeState } from './state.js';

/** Enough of a race to rank it. A client without fog has this too. */
export interface WholeRace {
  readonly level: Level;
  readonly routes: RouteMap;
  readonly state: WholeState;
}

/** What a racer did for their side. */
export interface Deeds {
  readonly side: number;
  readonly hasWon: boolean;
  /** Whether they ended as a hunter. */
  readonly isHunter: boolean;
  readonly keys: number;
  readonly rescues: number;
  readonly captures: number;
}

export interface Standing {
  readonly racer: number;
  /** From 1. Equals share a place. */
  readonly place: number;
  readonly finishTick: number | null;
  /** Along the quickest route through the remaining keys to an exit, as the plain steps that would take as long. */
  readonly stepsLeft: number;
  /** The same, as a share of that racer's whole route. Racers who need different keys are compared by it. */
  readonly shareLeft: number;
  readonly keysNeeded: number;
  readonly steps: number;
  readonly catches: number;
  readonly retired: boolean;
  /** Took no part: never moved and is away or has left, or was only ever steered by a stand-in. */
  readonly absent: boolean;
  /** Only in a mode with sides. */
  readonly deeds?: Deeds;
}

/** A teammate's key can open a door that a level's proof never tried, so a racer may have no way left. */
const NO_WAY_UNITS = 2 ** 30;

function unitsLeft(level: Level, routes: RouteMap, racer: Readonly<Racer>): number {
  const from = (tile: number): number => bestPlan(routes, tile, racer).cost;
  if (racer.progress <= 0) return from(racer.tile) - racer.progress;
  return Math.min(
    from(landingOf(level, racer.tile)) + racer.progress,
    from(landingOf(level, nextTile(level.maze, racer))) + TILE_UNITS - racer.progress,
  );
}

/** Finishers by time, then those still running by what they have left, then those who left or never came. */
export function standings(
  { level, routes, state: { racers } }: WholeRace,
  absentees: readonly number[] = [],
): Standing[] {
  const ranked = racers.map((racer, index) => {
    const left = Math.min(NO_WAY_UNITS, unitsLeft(level, routes, racer));
    const share = left / costFromStart(routes, level.start, racer.keysNeeded);
    const absent = absentees.includes(index);
    const group = racer.finishTick === null ? (absent ? 3 : 1 + Number(racer.retired)) : 0;
    return { racer, index, left, share, absent, group, score: racer.finishTick ?? share };
  });
  type Ranked = (typeof ranked)[number];
  const compare = (a: Ranked, b: Ranked): number => a.group - b.group || a.score - b.score;
  return ranked.toSorted(compare).map((entry, _, sorted) => ({
    racer: entry.index,
    place: sorted.findIndex((other) => compare(other, entry) === 0) + 1,
    finishTick: entry.racer.finishTick,
    stepsLeft: Math.ceil(entry.left / TILE_UNITS),
    shareLeft: entry.share,
    keysNeeded: entry.racer.keysNeeded,
    steps: entry.racer.steps,
    catches: entry.racer.catches,
    retired: entry.racer.retired,
    absent: entry.absent,
  }));
}

/** Only a finish wins: being nearest when the time runs out does not. With sides, the mode says who won. */
export function isWin({ place, finishTick, deeds }: Standing): boolean {
  return deeds?.hasWon ?? (place === 1 && finishTick !== null);
}

export const PHOTO_FINISH_TICKS = 30;

export function isPhotoFinish(
  one: Pick<Standing, 'finishTick'>,
  other: Pick<Standing, 'finishTick'>,
): boolean {
  if (one.finishTick === null || other.finishTick === null) return false;
  return Math.abs(one.finishTick - other.finishTick) <= PHOTO_FINISH_TICKS;
}

/** Racers who need different keys are compared by the share of their route that is left, and not by steps. */
export function hasHandicaps(rows: readonly Standing[]): boolean {
  return new Set(rows.map(({ keysNeeded }) => keysNeeded)).size > 1;
}

export function percentLeft({ shareLeft }: Standing): number {
  return Math.min(100, Math.ceil(shareLeft * 100));
}

/** The race tells racers apart by a hair. The results may not: rows that read the same share a place. */
export function placedAsShown(rows: readonly Standing[]): Standing[] {
  const isByPercent = hasHandicaps(rows);
  const shown = (row: Standing): string => {
    if (row.finishTick !== null) return `finished ${row.finishTick}`;
    if (row.absent || row.retired) return row.absent ? 'absent' : 'retired';
    return `running ${isByPercent ? percentLeft(row) : row.stepsLeft}`;
  };
  return rows.map((row) => ({ ...row, place: rows.findIndex((other) => shown(other) === shown(row)) + 1 }));
}
