import { range } from '../../shared/base/lists.js';
import { HUNTERS, RUNNERS } from '../../shared/mechanics/hunt/hunt.js';
import { huntScore } from '../../shared/modes/hunt.js';
import { MODES } from '../../shared/modes/index.js';
import { DIFFICULTIES } from '../../shared/modes/settings.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { SKILLS } from '../../shared/race/skills.js';
import { isWin } from '../../shared/race/standings.js';
import { playRound } from '../support/mode-rounds.js';
import { benchFlags, mean, median, report, round } from './report.js';
import { statesOf } from '../support/racers.js';

const flags = benchFlags({ rounds: 500, only: '' }, { rounds: 2 });
const seeds = range(flags.rounds);
const times = (count, skill) => range(count).map(() => skill);
const shareOf = (list, test) => round(list.filter(test).length / list.length, 3);
const secondsOf = (rounds) => round(median(rounds.map(({ ticks }) => ticks)) / TICKS_PER_SECOND, 1);
/** For each round of Teams and Hunt, whether it ran into the hard limit. Escape's clock ends its rounds long before. */
const limitsReached = [];

function play(seed, card, skills, options) {
  const { race, rows } = playRound(seed, card, skills, options);
  const { tick, racers } = race.state;
  if (card !== 'Escape') limitsReached.push(tick >= MODES[race.mode].timeLimitTicks(race.level));
  return { rows, racers, ticks: tick };
}

/** All the bots in a round are of one level, and the levels take turns. */
function hunt(size) {
  const rounds = seeds.map((seed) => play(seed, 'Hunt', times(size, SKILLS[seed % SKILLS.length])));
  const huntersWin = (each) => huntScore(each).out < huntScore(each).needed;
  const rowsOn = (side) => rounds.flatMap(({ rows }) => rows.filter(({ deeds }) => deeds.side === side));
  const pointsOn = (side) => round(mean(rowsOn(side).map(({ points }) => points)), 1);
  const byLevel = SKILLS.map((skill) => [
    skill,
    shareOf(
      rounds.filter(({ rows }) => rows[0].entrant.skill === skill),
      huntersWin,
    ),
  ]);
  return {
    size,
    huntersWinShare: shareOf(rounds, huntersWin),
    ...Object.fromEntries(byLevel),
    hunterPoints: pointsOn(HUNTERS),
    runnerPoints: pointsOn(RUNNERS),
    catchesEach: round(mean(rowsOn(HUNTERS).map(({ deeds }) => deeds.captures)), 1),
    emptyHanded: shareOf(rowsOn(HUNTERS), ({ deeds }) => deeds.captures === 0),
    seconds: secondsOf(rounds),
  };
}

/** Two teams of Normal bots. They take turns to be the one that never leaves its way for a cage. */
function rescuers(teamSize) {
  const rounds = seeds.map((seed) => {
    const prepare = ({ rivals, state }) => {
      for (const rival of rivals)
        rival.traits = { ...rival.traits, rescues: statesOf(state.racers[rival.racer]).side === seed % 2 };
    };
    const played = play(seed, 'Teams', times(2 * teamSize, 'normal'), { prepare });
    return { ...played, own: played.rows.filter(({ deeds }) => deeds.side === seed % 2) };
  });
  const each = (countOf) =>
    round(mean(rounds.map(({ own }) => own.reduce((sum, row) => sum + countOf(row), 0))), 1);
  return {
    teamSize,
    rescuersWinShare: shareOf(rounds, ({ own, rows }) => own.some(isWin) && !rows.every(isWin)),
    cagings: each(({ catches }) => catches),
    rescues: each(({ deeds }) => deeds.rescues),
    seconds: secondsOf(rounds),
  };
}

function escape(size, wins = 0) {
  const winShareAt = (difficulty) =>
    shareOf(seeds, (seed) =>
      play(seed, 'Escape', times(size, 'normal'), { settings: { difficulty }, wins }).rows.some(isWin),
    );
  return {
    size,
    maze: wins + 1,
    ...Object.fromEntries(DIFFICULTIES.map((each) => [each, winShareAt(each)])),
  };
}

const ifWanted = (mode, measure) => (['', mode].includes(flags.only) ? measure() : []);
const hunts = ifWanted('hunt', () => [4, 8, 12, 3, 5, 6].map(hunt));
const teams = ifWanted('teams', () => [3, 2, 4].map(rescuers));
const escapes = ifWanted('escape', () => [escape(4), escape(4, 4), escape(1), escape(2), escape(8)]);
const unfinishedShare = limitsReached.filter(Boolean).length / limitsReached.length;

report(
  flags,
  {
    rounds: flags.rounds,
    huntersWinShare: Object.fromEntries(hunts.slice(0, 3).map((row) => [row.size, row.huntersWinShare])),
    rescuersWinShare: teams[0]?.rescuersWinShare,
    escapeWinShare: Object.fromEntries(DIFFICULTIES.map((each) => [each, escapes[0]?.[each]])),
    unfinishedShare,
    hunts,
    teams,
    escapes,
  },
  hunts,
  teams,
  escapes,
  [{ unfinishedShare }],
);
