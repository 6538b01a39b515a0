import { range } from '../../base/lists.js';
import type { Tile } from '../../maze/grid.js';
import { keysHeld } from '../../maze/keys.js';
import { attackState } from '../../mechanics/powers/attacks.js';
import { meterState } from '../../mechanics/powers/meter.js';
import { strikeState } from '../../mechanics/powers/strike.js';
import { TICKS_PER_SECOND } from '../../race/rules.js';
import { isWin, type Standing, type WholeRace } from '../../race/standings.js';
import { racerAt } from '../../race/state.js';
import { newPace, noteLoitering, noteProgress, type Pace } from './pace.js';

const NOTHING = {
  wins: 0,
  podiums: 0,
  /** Attacks landed on others, attacks suffered, and Strikes dashed through. */
  hits: 0,
  hitsTaken: 0,
  dodges: 0,
  drills: 0,
  guides: 0,
  dashes: 0,
  catches: 0,
  /** Races finished without a catch. */
  cleanRaces: 0,
  keys: 0,
  steps: 0,
  secondsInLead: 0,
  /** Places gained between halfway and the end. */
  placesGained: 0,
  photoFinishes: 0,
};

/** What one racer did, in a race or over a cup. Awards are worked out from it. */
export type Tally = typeof NOTHING;

/** Two finishes this close together make a photo finish. */
export const PHOTO_FINISH_TICKS = 30;

/** What is noted of a race as it runs, for each racer. */
export interface RacerStats {
  readonly tally: Tally;
  /** Their place at each second. */
  readonly places: number[];
  readonly pace: Pace;
}

export function newStats(start: Tile): RacerStats {
  return { tally: { ...NOTHING }, places: [], pace: newPace(start) };
}

/** Call it as each tick settles. */
export function updateStats(stats: readonly RacerStats[], race: WholeRace, rank: () => Standing[]): void {
  const { level, state } = race;
  const { tick, racers } = state;
  racers.forEach((racer, index) => {
    const { tally, pace } = stats[index]!;
    noteLoitering(pace, racer, race);
    const { used } = meterState.of(racer);
    const { hit } = attackState.of(racer);
    if (racer.dashUntil === tick + level.rules.dashTicks) tally.dashes++;
    if (strikeState.of(racer).dodge?.tick === tick) tally.dodges++;
    if (used?.tick === tick && used.power === 'drill') tally.drills++;
    if (used?.tick === tick && used.power === 'guide') tally.guides++;
    if (hit?.tick !== tick) return;
    tally.hitsTaken++;
    stats[hit.by]!.tally.hits++;
  });
  if (tick % TICKS_PER_SECOND !== 0) return;
  for (const { racer, place, shareLeft } of rank()) {
    const own = stats[racer]!;
    own.places.push(place);
    noteProgress(own.pace, shareLeft, tick);
  }
}

/** A racer's tally for a race that has ended. */
export function tallyOf(
  row: Standing,
  rows: readonly Standing[],
  stats: readonly RacerStats[],
  { state }: WholeRace,
): Tally {
  if (row.absent) return NOTHING;
  const { tally, places } = stats[row.racer]!;
  const { finishTick, place, catches, steps, deeds } = row;
  const hasFinished = finishTick !== null;
  const counts = {
    ...tally,
    wins: Number(isWin(row)),
    hits: tally.hits + (deeds?.captures ?? 0),
    catches,
    cleanRaces: Number(hasFinished && catches === 0),
    keys: deeds?.keys ?? keysHeld(racerAt(state, row.racer)),
    steps,
  };
  // With sides, a place is the team's or follows from points, so nobody has led, gained or been pipped.
  if (deeds) return counts;
  const decidedAt = Math.floor((rows[0]?.finishTick ?? state.tick) / TICKS_PER_SECOND);
  const isLeadAt = (second: number): boolean =>
    places[second] === 1 && stats.filter((each) => each.places[second] === 1).length === 1;
  const isClose = (other: Standing): boolean =>
    hasFinished &&
    other !== row &&
    Math.abs((other.finishTick ?? Infinity) - finishTick) <= PHOTO_FINISH_TICKS;
  return {
    ...counts,
    podiums: Number(hasFinished && place <= 3 && rows.length > 3),
    secondsInLead: steps > 0 ? range(decidedAt).filter(isLeadAt).length : 0,
    placesGained: hasFinished ? Math.max(0, (places[decidedAt >> 1] ?? place) - place) : 0,
    photoFinishes: Number(rows.some(isClose)),
  };
}

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Object.keys forgets which keys they are
export const FEATS = Object.keys(NOTHING) as (keyof Tally)[];

export function addTallies(sum: Tally = NOTHING, more: Tally): Tally {
  const total = { ...sum };
  for (const feat of FEATS) total[feat] += more[feat];
  return total;
}
