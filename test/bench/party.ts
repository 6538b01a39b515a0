import { range } from '../../shared/base/lists.js';
import { ATTACKS } from '../../shared/mechanics/powers/index.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { SKILLS } from '../../shared/race/skills.js';
import { CUP_ROUNDS, FRIENDS, playEvening, RACES } from '../support/evenings.js';
import { benchFlags, mean, median, report, round } from './report.js';

const flags = benchFlags({ evenings: 100, seed: 0 }, { evenings: 1 });
const WARM_UP_RACES = 2;
const CROWD = range(20).map((index) => FRIENDS[index % FRIENDS.length]);

const seeds = (share = 1) => range(Math.ceil(flags.evenings * share)).map((index) => flags.seed + index);
const shareOf = (items, test) => round(mean(items.map((item) => Number(test(item)))), 3);

/** Only what the figures need, so that thousands of races fit in memory. */
function summary({ rows, race, guidedTicks, uses, leaderAt }) {
  const ticks = rows.map(({ finishTick }) => finishTick ?? race.state.tick);
  const isOutright = rows[0].finishTick !== null && rows[1].place > 1;
  return {
    winner: isOutright ? rows[0].racer : null,
    firstTicks: ticks[0],
    lastTicks: ticks.at(-1),
    halfwayLeader: leaderAt(ticks[0] / 2),
    guidedShare: Math.max(...rows.map(({ racer }, at) => guidedTicks[racer] / ticks[at])),
    mostCatches: Math.max(...rows.map(({ catches }) => catches)),
    unfinished: rows.some(({ finishTick }) => finishTick === null),
    keys: race.state.racers.map(({ keysNeeded }) => keysNeeded),
    uses,
  };
}

function racesOf(skills, { from = WARM_UP_RACES, races = RACES, share = 1, ...options } = {}) {
  return seeds(share).flatMap((seed) =>
    Array.from(playEvening(seed, skills, races, options), summary).slice(from),
  );
}

function figuresOf(skills, races) {
  const winShares = skills.map((_, racer) => shareOf(races, ({ winner }) => winner === racer));
  const sharesOf = (skill) => winShares.filter((_, racer) => skills[racer] === skill);
  const middle = (figure, digits) => round(median(races.map(figure)), digits);
  return {
    races: races.length,
    bestWinShare: Math.max(...sharesOf('expert')),
    weakestWinShare: Math.min(...sharesOf('easy')),
    lastOverFirst: middle(({ firstTicks, lastTicks }) => lastTicks / firstTicks),
    winnerWaitSeconds: middle(({ firstTicks, lastTicks }) => (lastTicks - firstTicks) / TICKS_PER_SECOND, 1),
    halfwayLeaderWinShare: shareOf(races, ({ winner, halfwayLeader }) => winner === halfwayLeader),
    guidedShare: middle(({ guidedShare }) => guidedShare),
    winnerSeconds: middle(({ firstTicks }) => firstTicks / TICKS_PER_SECOND, 1),
    mostCatches: middle(({ mostCatches }) => mostCatches),
    unfinishedShare: shareOf(races, ({ unfinished }) => unfinished),
    winShareBySkill: Object.fromEntries(
      SKILLS.map((skill) => [
        skill,
        round(
          sharesOf(skill).reduce((a, b) => a + b, 0),
          3,
        ),
      ]),
    ),
  };
}

const measure = (skills, options) => figuresOf(skills, racesOf(skills, options));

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
      const races = racesOf(skills, { from: 1, races: 4, share: 0.5, settings: { handicaps: false } });
      return races.map(({ winner }) => winner === seat);
    });
    return shareOf(duels, Boolean);
  });
}

const races = racesOf(FRIENDS);
const main = figuresOf(FRIENDS, races);
const others = {
  withTwists: measure(FRIENDS, { twists: true }),
  firstCup: measure(FRIENDS, { twists: true, from: 0, races: CUP_ROUNDS }),
  roomOf2: measure(['expert', 'easy']),
  roomOf3: measure(['expert', 'normal', 'easy']),
  roomOf20: measure(CROWD, { share: 0.25 }),
  plainRace: measure(FRIENDS, { share: 0.5, settings: { mode: 'race' } }),
};
const checks = {
  ladderWinShare: ladderWinShare(),
  touchShare: touchShares(races),
  meanKeysNeeded: FRIENDS.map((_, racer) => round(mean(races.map(({ keys }) => keys[racer])), 1)),
};
const rooms = Object.entries({ evening: main, ...others });
report(
  flags,
  { ...main, ...checks, ...others },
  Object.fromEntries(
    rooms.map(([name, figures]) => [
      name,
      { ...figures, winShareBySkill: Object.values(figures.winShareBySkill).join(' ') },
    ]),
  ),
  ...Object.entries(checks).map(([name, figures]) => ({ [name]: figures })),
);
