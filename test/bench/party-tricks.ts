import { standingsOf } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { opposite } from '../../shared/maze/grid.js';
import { schedule, tap } from '../../shared/race/commands.js';
import { seconds } from '../../shared/race/rules.js';
import { CUP_ROUNDS, FRIENDS, playEvening, RACES } from '../support/evenings.js';
import { benchFlags, mean, report, round, standardErrorOf } from './report.js';

const flags = benchFlags({ evenings: 300 }, { evenings: 1 });
const DUEL = ['expert', 'easy'];
const HOVER_TICKS = 4;

const waitAtStart = (ticks, inRound) => (race, rival, at) => {
  if (race.state.tick === 0 && (inRound ?? at) === at) rival.busyUntil += ticks;
};

/** Runs to and fro near the exit until the next racer is close, so as to win narrowly and gain no key. */
function waitAtExit(race, rival) {
  if (race.state.tick % HOVER_TICKS !== 0) return;
  const [first, second] = standingsOf(race);
  if (
    first.racer !== rival.racer ||
    first.finishTick !== null ||
    first.stepsLeft > 12 ||
    second.stepsLeft <= 24
  )
    return;
  const { tick, racers } = rival.predicted;
  rival.busyUntil = tick + HOVER_TICKS + 1;
  schedule(race.pending, {
    tick: tick + 1,
    racer: rival.racer,
    action: tap(opposite(racers[rival.racer].heading)),
  });
}

const TRICKS = {
  // Hanging back earns a quicker meter and the back marker's powers.
  'waits 4 s at every start': waitAtStart(seconds(4)),
  'waits by the exit': waitAtExit,
  'throws the second round': waitAtStart(seconds(20), 1),
  "throws a cup's last round": waitAtStart(seconds(20), CUP_ROUNDS - 1),
};

function eveningPoints(seed, skills, meddle) {
  const { room } = [...playEvening(seed, skills, RACES, { meddle })].at(-1);
  return room.rivals.map((rival) => room.scores.find(({ id }) => id === rival.id).totalPoints);
}

/** What each trick adds to a racer's points over an evening, against the same evenings played straight. */
function gainsIn(skills, tricksters) {
  const straight = range(flags.evenings).map((seed) => eveningPoints(seed, skills));
  return tricksters.flatMap((racer) =>
    Object.entries(TRICKS).map(([name, trick]) => {
      const meddle = (race, at) => trick(race, race.rivals[racer], at);
      const gains = straight.map(
        (points, seed) => eveningPoints(seed, skills, meddle)[racer] - points[racer],
      );
      return {
        racers: skills.length,
        who: skills[racer],
        trick: name,
        straightPoints: round(mean(straight.map((points) => points[racer])), 1),
        gain: round(mean(gains)),
        standardError: round(standardErrorOf(gains)),
      };
    }),
  );
}

const tricks = [...gainsIn(DUEL, [0]), ...gainsIn(FRIENDS, [0, 2])];
report(flags, { tricks }, tricks);
