import { expect, test } from 'vitest';
import { overlap } from '../../../client/game/label-space.js';
import { COVERED_SHARE, NameLayout } from '../../../client/ui/screen/name-layout.js';
import { range, sum } from '../../../shared/base/lists.js';

const BOARD = { left: 0, top: 0, width: 32, height: 32 };
const FRAME_MS = 20;

function wishAt(racer, x, y, rest) {
  return { racer, spot: { x, y }, width: 4, height: 1, gap: 1, isUrgent: false, isCrowded: false, ...rest };
}

/** Each frame's names, once they have faded in. */
function play(ms, wishesAt, goals = []) {
  const layout = new NameLayout();
  return range(ms / FRAME_MS).map((frame) =>
    layout
      .place(wishesAt(frame * FRAME_MS), BOARD, goals, frame * FRAME_MS)
      .filter(({ alpha }) => alpha === 1),
  );
}

const racersIn = (names) => names.map(({ wish }) => wish.racer);

test('of 32 who are spread out, the first in line are named, on a small part of the board', () => {
  const wishes = range(32).map((racer) =>
    wishAt(racer, 2 + (racer % 6) * 5.5, 1 + Math.floor(racer / 6) * 5),
  );
  const names = play(1000, () => wishes).at(-1);
  expect(racersIn(names)).toEqual(range(20));
  expect(sum(names.map(({ box }) => box.width * box.height))).toBeLessThan(COVERED_SHARE * 32 * 32);
  expect(names.filter((a) => names.some((b) => a !== b && overlap(a.box, b.box)))).toEqual([]);
  expect(names.filter(({ box }) => box.left < 0 || box.top < 0 || box.left + box.width > 32)).toEqual([]);
});

test('a name does not blink while its racer jostles with others', () => {
  const frames = play(6000, (ms) => [
    wishAt(0, 10, 0.5),
    wishAt(1, 14 + 1.5 * Math.sin(ms / 60), 0.5),
    wishAt(2, 20, 20),
  ]);
  const changes = frames.slice(1).filter((names, at) => names.length !== frames[at].length);
  expect(changes.length).toBeLessThanOrEqual(3);
  expect(racersIn(frames.at(-1))).toEqual([0, 2]);
});

test('a new leader is named at once, in a crowd and over a key, and nobody’s name covers them', () => {
  const berth = { left: 9, top: 9, width: 2, height: 2 };
  const leader = wishAt(1, 10, 10, { isUrgent: true, isCrowded: true, berth });
  const other = wishAt(0, 10, 11.5);
  const frames = play(1200, (ms) => (ms < 1000 ? [other] : [leader, other]), [{ ...berth, top: 6.5 }]);
  expect([frames[49], frames.at(-1)].map(racersIn)).toEqual([[0], [1]]);
});
