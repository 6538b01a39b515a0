import { range } from '../base/lists.js';
import { MAX_RACERS, type Rules, RULES, seconds } from '../race/rules.js';
import { deedsOf, type Standing } from '../race/standings.js';
import { isRunning, type Racer, type RaceState } from '../race/state.js';
import { balancedTeams } from './seating.js';
import { keysLeftFor, sideOf } from '../mechanics/teams/teams.js';
import { teamOrders } from '../mechanics/sides/teamwork.js';
import type { WholeRace, Mode } from './mode.js';
import { raceMode } from './race.js';

export const TEAM_RULES = {
  ...RULES,
  stunTicks: seconds(7),
  teams: { spurTicks: seconds(1.5), spurProtectionTicks: seconds(7) },
} satisfies Rules;
const GRACE_TICKS = seconds(20);

/** When the last of a team got out or left. Null while anyone is still in the maze, or if nobody got out. */
function homeTick(state: RaceState, side: number): number | null {
  const team = sideOf(state, side).map((index) => state.racers[index]!);
  if (team.some(isRunning) || team.every(({ retired }) => retired)) return null;
  return Math.max(...team.map(({ finishTick, part }) => finishTick ?? part!.leftTick!));
}

/** Lower is better, term by term: home first, then by the keys still to find, then by the teammate with most to do. */
function scoreOf({ level, state }: WholeRace, rows: readonly Standing[], side: number): number[] {
  const home = homeTick(state, side);
  if (home !== null) return [0, home, 0];
  const present = rows.filter(({ racer, retired }) => state.racers[racer]!.part!.side === side && !retired);
  if (present.length === 0) return [2, 0, 0];
  return [1, keysLeftFor(level, state, side).length, Math.max(...present.map(({ stepsLeft }) => stepsLeft))];
}

/** Keys are shared, the caught are caged, and a team is home when all of it is. */
export const teamsMode: Mode = {
  ...raceMode,
  name: 'teams',
  isFestive: true,
  hasStandIns: true,
  racers: { least: 2, most: MAX_RACERS },
  ignores: ['fog', 'handicaps', 'powers', 'difficulty'],

  adapt: (settings) => ({ ...settings, fog: false }),
  sides: ({ teams }, contenders) => balancedTeams(contenders, Math.min(teams, contenders.length)),
  rules: () => TEAM_RULES,
  issue: teamOrders,

  graceTicks: ({ state }) =>
    state.racers.some((racer) => !isRunning(racer!) && homeTick(state, racer!.part!.side) !== null)
      ? GRACE_TICKS
      : null,

  /** A team of bots is waited for only when no human is there to wait for. */
  isOver({ state: { racers }, humans }) {
    const awaited = humans.map((human) => racers[human]!).filter(({ retired }) => !retired);
    const isAwaited = ({ part }: Readonly<Racer>): boolean =>
      awaited.length === 0 || awaited.some((human) => human.part!.side === part!.side);
    return !racers.some((racer) => isRunning(racer!) && isAwaited(racer!));
  },

  /** Teammates share their team's place. */
  rank(race, away) {
    const { state } = race;
    const rows = raceMode.rank(race, away);
    const sideAt = ({ racer }: Standing): number => state.racers[racer]!.part!.side;
    const scores = range(Math.max(...rows.map(sideAt)) + 1).map((side) => scoreOf(race, rows, side));
    const isAhead = (a: readonly number[], b: readonly number[]): boolean =>
      (a[0]! - b[0]! || a[1]! - b[1]! || a[2]! - b[2]!) < 0;
    return rows
      .map((row) => {
        const side = sideAt(row);
        const place = 1 + scores.filter((other) => isAhead(other, scores[side]!)).length;
        const hasWon = place === 1 && homeTick(state, side) !== null && !row.retired;
        return { ...row, place, deeds: deedsOf(state, row.racer, hasWon) };
      })
      .toSorted((a, b) => a.place - b.place || sideAt(a) - sideAt(b));
  },
};
