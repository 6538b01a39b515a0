import { range } from '../base/lists.js';
import { hasKey } from '../maze/keys.js';
import { racersOn, sideOf, sideState } from '../mechanics/sides.js';
import { keysLeftFor, teamNumbers } from '../mechanics/teams/teams.js';
import { RULES, seconds } from '../race/rules.js';
import { isDoneWatching } from '../race/running-order.js';
import type { Standing, WholeRace } from '../race/standings.js';
import { isRunning, type Racer, racerAt, type RaceState } from '../race/state.js';
import { deedsOf } from './deeds.js';
import type { Mode } from './mode.js';
import { raceMode } from './race.js';
import { balancedTeams } from './seating.js';
import { MODE_TERMS } from './terms.js';

export const TEAM_RULES = teamNumbers.addTo({ ...RULES, stunTicks: seconds(7) });
const GRACE_TICKS = seconds(20);

/** When the last of a team got out or left. Null while anyone is still in the maze, or if nobody got out. */
function homeTick(state: RaceState, side: number): number | null {
  const team = racersOn(state, side).map((index) => racerAt(state, index));
  if (team.some(isRunning) || team.every(({ retired }) => retired)) return null;
  return Math.max(...team.map((racer) => racer.finishTick ?? sideState.of(racer).leftTick ?? state.tick));
}

/** Lower is better, term by term: home first, then by the keys still to find, then by the teammate with most to do. */
type TeamScore = readonly [number, number, number];

function scoreOf({ level, state }: WholeRace, rows: readonly Standing[], side: number): TeamScore {
  const home = homeTick(state, side);
  if (home !== null) return [0, home, 0];
  const present = rows.filter(({ racer, retired }) => sideOf(racerAt(state, racer)) === side && !retired);
  if (present.length === 0) return [2, 0, 0];
  return [1, keysLeftFor(level, state, side).length, Math.max(...present.map(({ stepsLeft }) => stepsLeft))];
}

/**
 * For each racer, how many keys they reached before anyone else on their team. Others can pick one up while it is on the
 * fuse. Among those who came together, it goes to the one with fewest.
 */
function keysFoundFirst({ level, state }: WholeRace): number[] {
  const finders = state.racers.map((racer) => ({ ...sideState.of(racer), count: 0 }));
  for (const side of new Set(finders.map((each) => each.side))) {
    for (const key of level.keys.keys()) {
      const [first] = finders
        .filter((each) => each.side === side && hasKey({ keys: each.ownKeys }, key))
        .toSorted((a, b) => a.keyTicks[key]! - b.keyTicks[key]! || a.count - b.count);
      if (first) first.count++;
    }
  }
  return finders.map(({ count }) => count);
}

/** Keys are shared, the caught are caged, and a team is home when all of it is. */
export const teamsMode: Mode = {
  ...raceMode,
  name: 'teams',
  ...MODE_TERMS.teams,

  sides: ({ teams }, contenders) => balancedTeams(contenders, Math.min(teams, contenders.length)),
  rules: () => TEAM_RULES,
  isDoneWatching,

  graceTicks: ({ state }) =>
    state.racers.some((racer) => !isRunning(racer) && homeTick(state, sideOf(racer)) !== null)
      ? GRACE_TICKS
      : null,

  /** A team of bots is waited for only when no human is there to wait for. */
  isOver({ state, humans }) {
    const awaited = humans.map((human) => racerAt(state, human)).filter(({ retired }) => !retired);
    const isAwaited = (racer: Readonly<Racer>): boolean =>
      awaited.length === 0 || awaited.some((human) => sideOf(human) === sideOf(racer));
    return !state.racers.some((racer) => isRunning(racer) && isAwaited(racer));
  },

  /** Teammates share their team's place. */
  rank(race, away) {
    const { state } = race;
    const rows = raceMode.rank(race, away);
    const sideAt = ({ racer }: Standing): number => sideOf(racerAt(state, racer));
    const scores = range(Math.max(...rows.map(sideAt)) + 1).map((side) => scoreOf(race, rows, side));
    const isAhead = (a: TeamScore, b: TeamScore): boolean => (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) < 0;
    return rows
      .map((row) => {
        const side = sideAt(row);
        const place = 1 + scores.filter((other) => isAhead(other, scoreOf(race, rows, side))).length;
        const hasWon = place === 1 && homeTick(state, side) !== null && !row.retired;
        return { ...row, place, deeds: deedsOf(state, row.racer, hasWon) };
      })
      .toSorted((a, b) => a.place - b.place || sideAt(a) - sideAt(b));
  },

  results(race, away) {
    const keys = keysFoundFirst(race);
    return teamsMode
      .rank(race, away)
      .map((row) => ({ ...row, deeds: row.deeds && { ...row.deeds, keys: keys[row.racer]! } }));
  },
};
