import { minBy } from '../base/lists.js';
import { seconds } from './rules.js';
import { type Standing, standings, type WholeRace } from './standings.js';
import type { Racer } from './state.js';

/** A racer who trails the leader by this share of their route is as far behind as counts. */
const FAR_BEHIND_SHARE = 0.14;

export interface RunningRacer extends Standing {
  /** From 0 for the leader to 1 for anyone far behind. Someone who has finished still counts as the leader. */
  readonly behind: number;
}

/** Those who are still running, best first. */
export function runningOrder(race: WholeRace): RunningRacer[] {
  const rows = standings(race);
  const best = rows[0]!.shareLeft;
  return rows
    .filter(({ finishTick, retired }) => finishTick === null && !retired)
    .map((row) => ({ ...row, behind: Math.min(1, (row.shareLeft - best) / FAR_BEHIND_SHARE) }));
}

/** A finish is left on screen for a moment before a watcher is shown someone else. */
export function isDoneWatching({ retired, finishTick }: Readonly<Racer>, tick: number): boolean {
  return retired || tick > (finishTick ?? Infinity) + seconds(1);
}

/** A racer worth watching, and whoever is nearest to them in the standings. */
export interface Fight {
  readonly racer: number;
  readonly nearest: number | null;
}

/** The two running racers with the least between them, or the only one. One of them is a person, if any person still runs. */
export function closestFight(rows: readonly Standing[], isHuman: (racer: number) => boolean): Fight | null {
  const running = rows.filter(
    ({ finishTick, retired, steps }) => finishTick === null && !retired && steps > 0,
  );
  const people = running.filter(({ racer }) => isHuman(racer));
  const gap = (a: Standing, b?: Standing): number => (b ? Math.abs(a.shareLeft - b.shareLeft) : 0);
  const nearestTo = (row: Standing): Standing | undefined =>
    minBy(
      running.filter((other) => other !== row),
      (other) => gap(row, other),
    );
  const best = minBy(people.length > 0 ? people : running, (row) => gap(row, nearestTo(row)));
  return best ? { racer: best.racer, nearest: nearestTo(best)?.racer ?? null } : null;
}
