import { range, sum } from '../../shared/base/lists.js';
import { isFinalDue } from '../../shared/formats/cup/final.js';
import { matchWinners } from '../../shared/formats/match.js';
import { hasSides } from '../../shared/mechanics/index.js';
import { ATTACKS } from '../../shared/mechanics/powers/index.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { SKILLS } from '../../shared/race/skills.js';
import { CUP_ROUNDS, FRIENDS, playEvening, playRound } from '../support/evenings.js';
import { benchFlags, mean, median, report, round } from './report.js';

const flags = benchFlags({ cups: 300, seed: 0 }, { cups: 1 });
const CROWD = range(20).map((index) => FRIENDS[index % FRIENDS.length]);

const seeds = (share) => range(Math.ceil(flags.cups * share)).map((index) => flags.seed + index);
const shareOf = (items, test) => round(mean(items.map((item) => Number(test(item)))), 3);

/** Only what the figures need, so that thousands of races fit in memory. */
function summary({ room, rows, race, guidedTicks, uses, leaderAt }) {
  const ticks = rows.map(({ finishTick }) => finishTick ?? race.state.tick);
  const isOutright = rows[0].finishTick !== null && rows[1].place > 1;
  const scores = room.rivals.map(({ id }) => room.scores.find((score) => score.id === id));
  return {
    hasSides: hasSides(race.level),
    winner: isOutright ? rows[0].racer : null,
    firstTicks: ticks[0],
    lastTicks: ticks.at(-1),
    halfwayLeader: leaderAt(ticks[0] / 2),
    guidedShare: Math.max(...rows.map(({ racer }, at) => guidedTicks[racer] / ticks[at])),
    mostCatches: Math.max(...rows.map(({ catches }) => catches)),
    unfinished: rows.some(({ finishTick }) => finishTick === null),
    keys: race.state.racers.map(({ keysNeeded }) => keysNeeded),
    uses,
    points: scores.map(({ matchPoints }) => matchPoints),
    champions: matchWinners(scores).map((score) => scores.indexOf(score)),
  };
}

/** To show what the earlier rounds are worth, a copy of the room plays the same last round with everyone level on points. */
function levelFinal({ room, context }) {
  const copy = structuredClone(room);
  copy.scores = copy.scores.map((score) => ({ ...score, matchPoints: 0 }));
  return summary(playRound(copy, context.fork()));
}

/** The rounds of one cup for each seed. Before it, the room plays `warmUps` cups. */
function cupsOf(skills, { warmUps = 0, share = 1 / 3, hasLevelFinal = false, ...options } = {}) {
  const play = (seed) => playEvening(seed, skills, (warmUps + 1) * CUP_ROUNDS, { twists: true, ...options });
  return seeds(share).map((seed) =>
    Array.from(play(seed), (played) => ({
      ...summary(played),
      level: hasLevelFinal && isFinalDue(played.room.match) && levelFinal(played),
    })).slice(-CUP_ROUNDS),
  );
}

/** A Teams or Hunt round counts towards its cup, but has no one winner. */
const racesIn = (cups) => cups.flat().filter((race) => !race.hasSides);

/** The share of cups that go to a racer who passes the test, given their place before the last round. A shared cup is split. */
function cupShare(cups, test) {
  const shares = cups.map((rounds) => {
    const [{ points }, { champions }] = rounds.slice(-2);
    const placeOf = (racer) => 1 + points.filter((other) => other > points[racer]).length;
    return champions.filter((racer) => test(racer, placeOf(racer))).length / Math.max(1, champions.length);
  });
  return round(mean(shares), 3);
}

function figuresOf(skills, cups) {
  const races = racesIn(cups);
  const winShares = skills.map((_, racer) => shareOf(races, ({ winner }) => winner === racer));
  const cupShares = skills.map((_, racer) => cupShare(cups, (champion) => champion === racer));
  const of = (skill, shares) => shares.filter((_, racer) => skills[racer] === skill);
  const bySkill = (shares) =>
    Object.fromEntries(SKILLS.map((skill) => [skill, round(sum(of(skill, shares)), 3)]));
  const middle = (figure, digits) => round(median(races.map(figure)), digits);
  return {
    cups: cups.length,
    leaderTakesCupShare: cupShare(cups, (_, place) => place === 1),
    bottomHalfTakesCupShare: cupShare(cups, (_, place) => place > Math.ceil(skills.length / 2)),
    bestTakesCupShare: Math.max(...of('expert', cupShares)),
    races: races.length,
    bestWinShare: Math.max(...of('expert', winShares)),
    weakestWinShare: Math.min(...of('easy', winShares)),
    lastOverFirst: middle(({ firstTicks, lastTicks }) => lastTicks / firstTicks),
    winnerWaitSeconds: middle(({ firstTicks, lastTicks }) => (lastTicks - firstTicks) / TICKS_PER_SECOND, 1),
    halfwayLeaderWinShare: shareOf(races, ({ winner, halfwayLeader }) => winner === halfwayLeader),
    guidedShare: middle(({ guidedShare }) => guidedShare),
    winnerSeconds: middle(({ firstTicks }) => firstTicks / TICKS_PER_SECOND, 1),
    mostCatches: middle(({ mostCatches }) => mostCatches),
    unfinishedShare: shareOf(races, ({ unfinished }) => unfinished),
    winShareBySkill: bySkill(winShares),
    cupShareBySkill: bySkill(cupShares),
  };
}

/** The figures, and how often a leader who shares the lead with nobody takes the cup, with their head start and without. */
function withHeadStarts(skills, share, cups = cupsOf(skills, { share, hasLevelFinal: true })) {
  const hasSoleLeader = ({ points }) => points.filter((each) => each === Math.max(...points)).length === 1;
  const led = cups.filter((rounds) => hasSoleLeader(rounds.at(-2)));
  const level = led.map((rounds) => [rounds.at(-2), rounds.at(-2).level]);
  const isLeader = (_, place) => place === 1;
  return {
    ...figuresOf(skills, cups),
    soleLeaderCups: led.length,
    soleLeaderTakesCupShare: cupShare(led, isLeader),
    soleLeaderTakesLevelFinalShare: cupShare(level, isLeader),
  };
}

function touchShares(races) {
  const uses = races.flatMap((race) => race.uses);
  return Object.fromEntries(
    ATTACKS.map((power) => [
      power,
      shareOf(
        uses.filter((use) => use.power === power),
        (use) => use.hasTouched,
      ),
    ]),
  );
}

/** Each level against the one below, with all five powers and three keys each. A tie is not a win. */
function ladderWinShare() {
  return SKILLS.slice(1).map((stronger, below) => {
    const duels = [0, 1].flatMap((seat) => {
      const skills = seat === 0 ? [stronger, SKILLS[below]] : [SKILLS[below], stronger];
      const cups = cupsOf(skills, { share: 1 / 6, twists: false, settings: { handicaps: false } });
      return cups.flatMap((rounds) => rounds.slice(1, -1)).map(({ winner }) => winner === seat);
    });
    return shareOf(duels, Boolean);
  });
}

const firstCups = cupsOf(FRIENDS, { share: 1, hasLevelFinal: true });
const rooms = {
  firstCup: withHeadStarts(FRIENDS, 1, firstCups),
  secondCup: figuresOf(FRIENDS, cupsOf(FRIENDS, { warmUps: 1 })),
  secondCupWithoutTwists: figuresOf(FRIENDS, cupsOf(FRIENDS, { warmUps: 1, twists: false })),
  roomOf2: withHeadStarts(['expert', 'easy'], 1),
  roomOf3: withHeadStarts(['expert', 'normal', 'easy'], 1),
  roomOf20: withHeadStarts(CROWD, 1 / 3),
  plainMatch: figuresOf(FRIENDS, cupsOf(FRIENDS, { share: 1 / 6, settings: { mode: 'race' } })),
};
const races = racesIn(firstCups);
const checks = {
  ladderWinShare: ladderWinShare(),
  touchShare: touchShares(races),
  meanKeysNeeded: FRIENDS.map((_, racer) => round(mean(races.map(({ keys }) => keys[racer])), 1)),
};
const cell = (figure) => (typeof figure === 'object' ? Object.values(figure).join(' ') : figure);
const table = Object.keys(rooms.firstCup).map((figure) => [
  figure,
  Object.fromEntries(Object.entries(rooms).map(([name, figures]) => [name, cell(figures[figure])])),
]);
report(
  flags,
  { ...rooms, ...checks },
  Object.fromEntries(table),
  ...Object.entries(checks).map(([name, figures]) => ({ [name]: figures })),
);
