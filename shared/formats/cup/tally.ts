import { range } from '../../base/lists.js';
import { attackState } from '../../mechanics/powers/attacks.js';
import { meterState } from '../../mechanics/powers/meter.js';
import { strikeState } from '../../mechanics/powers/strike.js';
import type { Entrant } from '../../race/entrants.js';
import { TICKS_PER_SECOND } from '../../race/rules.js';
import { isPhotoFinish, isWin, type Standing, type WholeRace } from '../../race/standings.js';

const NO_FEATS = {
  wins: 0,
  /** Attacks landed on others, attacks suffered, and Strikes dashed through. */
  hits: 0,
  hitsTaken: 0,
  dodges: 0,
  drills: 0,
  catches: 0,
  /** Races finished without a catch. */
  cleanRaces: 0,
  secondsInLead: 0,
  /** Places gained between halfway and the end. */
  placesGained: 0,
};

export type Feat = keyof typeof NO_FEATS;
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Object.keys forgets which keys they are
export const FEATS = Object.keys(NO_FEATS) as Feat[];

/** What one racer does to another: landing an attack, and winning a photo finish. */
export const RIVALRIES = ['hitsOn', 'pipped'] as const;
export type Rivalry = (typeof RIVALRIES)[number];

type CountById = Readonly<Record<string, number>>;

/** What one racer did, in a race or over a cup. Awards are worked out from it. */
export type Tally = Readonly<Record<Feat, number> & Record<Rivalry, CountById>>;

const NOTHING: Tally = { ...NO_FEATS, hitsOn: {}, pipped: {} };

/** What is noted of a race as it runs, for each racer. */
export interface RacerStats {
  readonly tally: Record<Feat, number>;
  /** Their place at each second. */
  readonly places: number[];
  /** For each attack that they landed, the racer whom it hit. */
  readonly victims: number[];
}

export function newStats(): RacerStats {
  return { tally: { ...NO_FEATS }, places: [], victims: [] };
}

/** Call it as each tick settles. */
export function updateStats(
  stats: readonly RacerStats[],
  { state }: WholeRace,
  rank: () => Standing[],
): void {
  const { tick, racers } = state;
  racers.forEach((racer, index) => {
    const { tally } = stats[index]!;
    const { used } = meterState.of(racer);
    const { hit } = attackState.of(racer);
    if (strikeState.of(racer).dodge?.tick === tick) tally.dodges++;
    if (used?.tick === tick && used.power === 'drill') tally.drills++;
    if (hit?.tick !== tick) return;
    tally.hitsTaken++;
    stats[hit.by]!.tally.hits++;
    stats[hit.by]!.victims.push(index);
  });
  if (tick % TICKS_PER_SECOND === 0) for (const { racer, place } of rank()) stats[racer]!.places.push(place);
}

type Row = Standing & { readonly entrant: Entrant };

function countsOf(rows: readonly Row[], count: (other: Row) => number): CountById {
  return Object.fromEntries(
    rows.flatMap((other) => (count(other) ? [[other.entrant.id, count(other)]] : [])),
  );
}

/** A racer's tally for a race that has ended. */
export function tallyOf(
  row: Row,
  rows: readonly Row[],
  stats: readonly RacerStats[],
  endTick: number,
): Tally {
  if (row.absent) return NOTHING;
  const { tally, places, victims } = stats[row.racer]!;
  const { finishTick, place, catches, steps, deeds } = row;
  const hasFinished = finishTick !== null;
  const counts = {
    ...NOTHING,
    ...tally,
    wins: Number(isWin(row)),
    hits: tally.hits + (deeds?.captures ?? 0),
    catches,
    cleanRaces: Number(hasFinished && catches === 0),
    hitsOn: countsOf(rows, (other) => victims.filter((racer) => racer === other.racer).length),
  };
  // With sides, a place is the team's or follows from points, so nobody has led, gained or been pipped.
  if (deeds) return counts;
  const decidedAt = Math.floor((rows[0]?.finishTick ?? endTick) / TICKS_PER_SECOND);
  const isLeadAt = (second: number): boolean =>
    places[second] === 1 && stats.filter((each) => each.places[second] === 1).length === 1;
  return {
    ...counts,
    secondsInLead: steps > 0 ? range(decidedAt).filter(isLeadAt).length : 0,
    placesGained: hasFinished ? Math.max(0, (places[decidedAt >> 1] ?? place) - place) : 0,
    pipped: countsOf(rows, (other) => Number(other.place > place && isPhotoFinish(row, other))),
  };
}

function addCounts(some: CountById, more: CountById): CountById {
  const ids = Object.keys({ ...some, ...more });
  return Object.fromEntries(ids.map((id) => [id, (some[id] ?? 0) + (more[id] ?? 0)]));
}

export function addTallies(sum: Tally = NOTHING, more: Tally): Tally {
  const total = { ...NOTHING };
  for (const feat of FEATS) total[feat] = sum[feat] + more[feat];
  for (const rivalry of RIVALRIES) total[rivalry] = addCounts(sum[rivalry], more[rivalry]);
  return total;
}

/** The cup's tallies, once two ids have turned out to be one person. */
export function talliesPassedOn(
  tallies: Readonly<Record<string, Tally>>,
  from: string,
  to: string,
): Record<string, Tally> {
  const { [from]: old, ...rest } = tallies;
  const merged = ({ [from]: count, ...counts }: CountById): CountById =>
    count ? addCounts(counts, { [to]: count }) : counts;
  return Object.fromEntries(
    Object.entries(old ? { ...rest, [to]: addTallies(rest[to], old) } : rest).map(([id, tally]) => [
      id,
      { ...tally, hitsOn: merged(tally.hitsOn), pipped: merged(tally.pipped) },
    ]),
  );
}
