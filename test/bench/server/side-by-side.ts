import { range } from '../../../shared/base/lists.js';
import { mean, round, standardErrorOf } from '../report.js';
import { measure } from './measure.js';

/** The machine's speed drifts by more than the difference sought, so the two servers run at the same time. */
export async function sideBySide(node, rounds, firstJob, secondJob) {
  const pairs = [];
  for (const turn of range(rounds)) {
    const inTurn = (pair) => (turn % 2 === 0 ? pair : pair.toReversed());
    pairs.push(inTurn(await Promise.all(inTurn([firstJob, secondJob]).map((job) => measure(node, job)))));
  }
  return pairs;
}

/** The second side's figure over the first's. */
export const ratiosOf = (pairs, figure) => pairs.map(([first, second]) => second[figure] / first[figure]);

export async function compareCpu(node, rounds, plainJob, otherJob) {
  const pairs = await sideBySide(node, rounds, plainJob, otherJob);
  const added = ratiosOf(pairs, 'cpuUsPerPlayerSecond').map((ratio) => ratio - 1);
  const meanOf = (side, figure) => round(mean(pairs.map((pair) => pair[side][figure])), 0);
  return {
    players: plainJob.players,
    cpuUsWithout: meanOf(0, 'cpuUsPerPlayerSecond'),
    cpuUsWith: meanOf(1, 'cpuUsPerPlayerSecond'),
    added: round(mean(added), 3),
    standardError: round(standardErrorOf(added), 3),
    bytesRatio: round(mean(ratiosOf(pairs, 'bytesPerPlayerSecond'))),
  };
}
