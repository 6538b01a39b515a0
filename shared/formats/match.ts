import { minBy } from '../base/lists.js';
import type { Entrant } from '../race/entrants.js';
import { isWin, type Standing } from '../race/standings.js';

/** A series of races that is won on points, or in a final. A single race is a match of one round. */
export interface Match {
  readonly rounds: number;
  readonly roundsPlayed: number;
  /** The host ended it between rounds, so no results screen has said who won. */
  readonly wasCutShort?: boolean;
}

/** One player's or rival's points. They belong to the id, which is never given to anyone else. */
export interface Score extends Entrant {
  readonly matchPoints: number;
  /** Over every race in the room. */
  readonly totalPoints: number;
  /** Whether they have started, and finished, a race of this match. Hunting counts as finishing. */
  readonly hasStarted: boolean;
  readonly hasFinished: boolean;
  /** How they did in the match's final, if it has had one and they lined up for it. Whoever took no part has no place. */
  readonly final?: { readonly place: number | null; readonly hasWon: boolean };
}

/** Someone who took no part has no place and no time, even if a stand-in got out for them. */
type Mark = readonly [place: number | null, finishTick: number | null, points: number];

/** How each racer did in one round, by id. It has no names, since those can change. */
export type RoundMarks = Readonly<Record<string, Mark>>;

type ScoredRow = Standing & { entrant: Entrant; points: number };

/** A person who had two seats in a round has the better result, and the points of both. */
export function withMark(marks: RoundMarks, id: string, mark: Mark): RoundMarks {
  const other = marks[id] ?? [null, null, 0];
  const [place, finishTick] = minBy([mark, other], ([each]) => each ?? Infinity);
  return { ...marks, [id]: [place, finishTick, mark[2] + other[2]] };
}

export function marksOf(rows: readonly ScoredRow[]): RoundMarks {
  return rows.reduce(
    (marks, { entrant, absent, place, finishTick, points }) =>
      withMark(marks, entrant.id, absent ? [null, null, points] : [place, finishTick, points]),
    {},
  );
}

export interface Placed {
  readonly entrant: Entrant;
  readonly place: number;
}

export function isMatchOver({ rounds, roundsPlayed }: Match): boolean {
  return roundsPlayed >= rounds;
}

export function isMatchUnderWay(match: Match): boolean {
  return match.roundsPlayed > 0 && !isMatchOver(match);
}

export function hadFinal(scores: readonly Score[]): boolean {
  return scores.some(({ final }) => final);
}

/** Best first. Equals share a place. A match goes by its final, and those who missed that follow on points. */
export function placesBy(
  scores: readonly Score[],
  points: 'matchPoints' | 'totalPoints',
): (Placed & { entrant: Score })[] {
  const worth = (score: Score): number =>
    points === 'matchPoints' && score.final?.place
      ? Number.MAX_SAFE_INTEGER - score.final.place
      : score[points];
  return scores
    .toSorted((a, b) => worth(b) - worth(a))
    .map((entrant) => ({
      entrant,
      place: 1 + scores.filter((other) => worth(other) > worth(entrant)).length,
    }));
}

/** The first three places, each with everyone who shares it. A tie leaves the places just below it empty. */
export function podiumOf(placed: readonly Placed[]): { place: number; entrants: Entrant[] }[] {
  return [1, 2, 3]
    .map((place) => ({
      place,
      entrants: placed.filter((each) => each.place === place).map(({ entrant }) => entrant),
    }))
    .filter(({ entrants }) => entrants.length > 0);
}

/** Whoever won the final. With no final, those with the most points, if they have finished a round. */
export function matchWinners(scores: readonly Score[]): Score[] {
  if (hadFinal(scores)) return scores.filter(({ final }) => final?.hasWon);
  const most = Math.max(1, ...scores.map(({ matchPoints }) => matchPoints));
  return scores.filter(({ matchPoints, hasFinished }) => matchPoints === most && hasFinished);
}

/** What a results screen leads with: the match after its last round, and otherwise the race. */
export interface Outcome {
  readonly of: 'race' | 'match';
  /** Everyone who scored, best first. */
  readonly placed: readonly Placed[];
  /** Only a finish wins, so there may be none. */
  readonly winners: readonly Entrant[];
}

export function outcomeOf(rows: readonly ScoredRow[], scores: readonly Score[], match: Match): Outcome {
  if (match.rounds === 1 || !isMatchOver(match)) {
    const winners = rows.filter(isWin).map(({ entrant }) => entrant);
    return { of: 'race', placed: rows.filter(({ points }) => points > 0), winners };
  }
  const placed = placesBy(scores, 'matchPoints').filter(({ entrant }) => entrant.matchPoints > 0);
  return { of: 'match', placed, winners: matchWinners(scores) };
}
