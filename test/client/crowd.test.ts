import { expect, test } from 'vitest';
import { fanOut } from '../../client/game/crowd/fan-out.js';
import { spotDistance } from '../../client/picture/picture.js';
import { range } from '../../shared/base/lists.js';

const BOUNDS = { from: { x: -0.5, y: -0.5 }, to: { x: 99, y: 99 } };
const HOME = { x: 0, y: 0 };
const body = (x, y, more) => ({ x, y, isPinned: false, isMoving: false, hasFinished: false, ...more });
const crowdOf = (count, at, more) =>
  range(count).map((index) => body(at, at, { isPinned: index === 0, ...more }));
const settled = (bodies) => fanOut(bodies, [], 2500, BOUNDS);
const largestMove = (was, now) => Math.max(...now.map((berth, index) => spotDistance(berth, was[index])));

test.each([2, 3, 6, 12, 20, 32])(
  '%i racers on one tile all show, round the followed one, even in a corner',
  (count) => {
    for (const at of [20, 1]) {
      const [own, ...others] = settled(crowdOf(count, at));
      expect(own).toMatchObject({ ...HOME, size: 1 });
      for (const [index, berth] of others.entries()) {
        expect(spotDistance(berth, HOME)).toBeGreaterThan(1.2);
        expect(spotDistance(berth, HOME)).toBeLessThan(4);
        expect(at + Math.min(berth.x, berth.y)).toBeGreaterThanOrEqual(-0.5);
        for (const other of others.slice(0, index))
          expect(spotDistance(berth, other)).toBeGreaterThan((count > 20 ? 0.75 : 1) * berth.size);
      }
    }
  },
);

test.each([4, 16, 50])('a standing crowd comes to rest, with frames of %i ms', (frameMs) => {
  for (const count of [2, 6, 20, 32]) {
    const bodies = crowdOf(count, 20);
    let berths = settled(bodies);
    for (const _ of range(Math.round(2000 / frameMs))) {
      const next = fanOut(bodies, berths, frameMs, BOUNDS);
      const tilesASecond = (largestMove(berths, next) * 1000) / frameMs;
      expect(tilesASecond).toBeLessThan(0.5);
      berths = next;
    }
  }
});

test('racers in the next corridor, and those who are not drawn, move nobody', () => {
  const berths = settled([body(5, 5), body(5, 7), null]);
  expect(berths).toEqual(range(3).map(() => ({ ...HOME, size: 1, crowding: 0 })));
});

test('one who runs through a crowd never jumps, and ends on their true place', () => {
  const at = (x) => [...crowdOf(8, 20), body(x, 20, { isMoving: true })];
  let berths = settled(at(16));
  for (const frame of range(240)) {
    const next = fanOut(at(16 + frame * 0.09), berths, 16, BOUNDS);
    expect(largestMove(berths, next)).toBeLessThan(0.25);
    berths = next;
  }
  expect(spotDistance(berths.at(-1), HOME)).toBeLessThan(0.01);
  expect(berths.at(-1).size).toBeCloseTo(1);
});

test('a running pack is tighter than a standing one', () => {
  const reach = (isMoving) =>
    Math.max(...settled(crowdOf(20, 20, { isMoving })).map((berth) => spotDistance(berth, HOME)));
  expect(reach(true)).toBeLessThan(0.7 * reach(false));
});

test.each([1, 5, 19])('%i who have finished leave the exit in view', (count) => {
  for (const berth of settled(crowdOf(count, 20, { hasFinished: true, isPinned: false })))
    expect(spotDistance(berth, HOME)).toBeGreaterThan(0.8);
});
