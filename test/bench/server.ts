import { AssertionError } from 'node:assert';
import { FRAME_MS } from '../../shared/race/timing.js';
import { benchFlags, mean, report, round } from './report.js';
import { measure } from './server/measure.js';
import { setUp } from './server/setup.js';
import { ratiosOf, sideBySide } from './server/side-by-side.js';

const flags = benchFlags(
  { rounds: 3, players: 400, warm: 50, seconds: 60, crowd: 2000, tour: 800 },
  { rounds: 1, warm: 1, seconds: 4, players: 8, crowd: 8, tour: 4 },
);
const node = await setUp();
const job = { room: 'cup', keyboard: true, warmSeconds: flags.warm, seconds: flags.seconds };
const runs = [];

/** The baseline has no fog, so on neither side does anyone vote for it. */
async function compareAt(colyseusRate) {
  const ours = { ...job, players: flags.players, avoidsFog: true };
  const pairs = await sideBySide(node, flags.rounds, ours, { ...ours, colyseusRate });
  runs.push(...pairs.flat());
  const ratio = (figure) => round(mean(ratiosOf(pairs, figure)));
  return {
    cpuRatio: ratio('cpuUsPerPlayerSecond'),
    bytesRatio: ratio('bytesPerPlayerSecond'),
    stepsRatio: ratio('steps'),
    finishesRatio: ratio('finishes'),
  };
}

/** After a miss, smaller crowds show how many it does hold. */
async function largestCrowd(players, room) {
  for (const share of players > 0 ? [1, 0.8, 0.6, 0.4] : []) {
    const crowd = Math.ceil(players * share);
    try {
      const run = await measure(node, { ...job, room, players: crowd });
      runs.push(run);
      if (run.framesOnTime >= 0.99 && run.refusals === 0) return crowd;
    } catch (error) {
      // A crowd that stalls or is dropped is a miss too.
      if (!(error instanceof AssertionError)) throw error;
      console.error(`A ${room} crowd of ${crowd} was not held. It failed the check "${error.message}".`);
    }
  }
  return 0;
}

const colyseus =
  flags.rounds > 0
    ? { atItsRate: await compareAt(20), atOurRate: await compareAt(round(1000 / FRAME_MS)) }
    : {};
const held = {
  partyPlayersHeld: await largestCrowd(flags.crowd, 'cup'),
  tourPlayersHeld: await largestCrowd(flags.tour, 'tour'),
};
report(flags, { colyseus, ...held, runs }, runs, colyseus, held);
