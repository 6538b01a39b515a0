import { expect, test } from 'vitest';
import { paceOf } from '../../client/ui/search/pace.js';
import { tilesByStage } from '../../client/ui/search/proof-stages.js';
import { proofOf } from '../../shared/race/level.js';
import { courseOf } from '../support/courses.js';

test('no tile of a proof flashes more than three times a second', () => {
  const level = courseOf('S.K.K..', '.......', 'K.K.K.E');
  const proof = proofOf(level);
  const total = proof.reached.length + proof.finishing.length;
  const { everyMs, stride } = paceOf(total, false);
  const flashes = new Map();
  let lit = [];
  for (let moves = 0; moves < total; moves += stride) {
    const front = tilesByStage(level, proof, moves).at(-1).tiles;
    for (const tile of front.filter((each) => !lit.includes(each)))
      flashes.set(tile, [...(flashes.get(tile) ?? []), (moves / stride) * everyMs]);
    lit = front;
  }
  const spansOfFour = [...flashes.values()].flatMap((times) =>
    times.slice(3).map((ms, index) => ms - times[index]),
  );
  expect(spansOfFour).not.toEqual([]);
  expect(Math.min(...spansOfFour)).toBeGreaterThan(1000);
});
