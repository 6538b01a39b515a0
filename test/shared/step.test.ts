import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { flood } from '../../shared/maze/bfs.js';
import { DOWN, isOpen, LEFT, pointOf, RIGHT, UP } from '../../shared/maze/grid.js';
import { DASH, hold, RELEASE, RETIRE, tap } from '../../shared/race/commands.js';
import { medalFor, medalTicks, nextMedal } from '../../shared/race/medals.js';
import { RULES } from '../../shared/race/rules.js';
import { standings } from '../../shared/race/standings.js';
import { gapUnits, nextTile, racerPosition } from '../../shared/race/state.js';
import { bestRoute, mapRoutes } from '../../shared/routes/plan.js';
import { startingState } from '../../shared/step/start.js';
import { step, stepTo } from '../../shared/step/step.js';
import { levelOf } from '../support/levels.js';

const byTick = (commands) => commands.toSorted((a, b) => a.tick - b.tick);
const pressesOf = (presses, racer = 0) => presses.map(([tick, action]) => ({ tick, racer, action }));

const startOf = (level, racers, chasers) => ({
  ...startingState(
    level,
    range(racers).map(() => level.keys.length),
  ),
  chasers: range(chasers).map(() => null),
});

function play(level, presses, ticks, strides = []) {
  const [racer] = stepTo(
    level,
    startOf(level, 1, 1),
    byTick([...pressesOf(presses), ...strides]),
    ticks,
  ).racers;
  return { ...racer, at: pointOf(level.maze, racer.tile).join() };
}

function walk(from, direction, count, firstTick = 1) {
  const change = direction === null ? 0 : direction === LEFT ? -1 : 1;
  return range(count).map((index) => ({
    tick: firstTick + index * RULES.strideTicks,
    ticks: RULES.strideTicks,
    chaser: 0,
    tile: from + change * index,
    direction,
    prey: 0,
  }));
}

const STRAIGHT = levelOf('S...................E');
const SIDE_TURN = levelOf('S.........E', '######.####', '######.####');

describe('running', () => {
  test('is six tiles a second, and par is exactly the best run', () => {
    expect(play(STRAIGHT, [[1, tap(RIGHT)]], 60).at).toBe('0,6');
    expect(play(STRAIGHT, [[1, tap(RIGHT)]], 999).finishTick).toBe(STRAIGHT.parTicks);
  });

  test('follows bends, but not the corner of a hall', () => {
    expect(play(levelOf('S..', '##.', 'E..'), [[1, tap(RIGHT)]], 99).finishTick).toBe(60);
    expect(play(levelOf('S..', '...', 'E..'), [[1, tap(RIGHT)]], 99)).toMatchObject({
      at: '0,2',
      moving: false,
    });
  });

  test('goes straight past a side turn, and stops at a T', () => {
    expect(play(SIDE_TURN, [[1, tap(RIGHT)]], 100).at).toBe('0,10');
    expect(play(levelOf('##.', 'S..', '##E'), [[1, tap(RIGHT)]], 99)).toMatchObject({
      at: '1,2',
      moving: false,
    });
  });

  test.each([
    ['a tap just before a junction is taken', [[45, tap(DOWN)]], '2,6'],
    ['a tap from long before is not', [[20, tap(DOWN)]], '0,10'],
    ['a held key counts however early', [[5, hold(DOWN)]], '2,6'],
    [
      'a key let go long before does not',
      [
        [5, hold(DOWN)],
        [10, RELEASE],
      ],
      '0,10',
    ],
    [
      'a quick press and release counts as a tap',
      [
        [45, hold(DOWN)],
        [47, RELEASE],
      ],
      '2,6',
    ],
    ['a press a moment too late still turns', [[63, tap(DOWN)]], '2,6'],
    ['a press well past the junction does not', [[66, tap(DOWN)]], '0,10'],
  ])('%s', (_, presses, at) => {
    expect(play(SIDE_TURN, [[1, tap(RIGHT)], ...presses], 120).at).toBe(at);
  });

  test('reverses at once, but not for a key that was held round two bends', () => {
    const racer = play(
      STRAIGHT,
      [
        [1, tap(RIGHT)],
        [26, tap(LEFT)],
      ],
      26,
    );
    expect(racerPosition(STRAIGHT.maze, racer).x).toBe(24 * RULES.runUnitsPerTick);
    expect(play(levelOf('S..', '##.', 'E..'), [[1, hold(RIGHT)]], 99).finishTick).toBe(60);
  });

  test('no commands pass a wall, beat the best route or dash early', () => {
    const level = levelOf('S..#..', '.#...#', '...#..', '#.#.#.', 'K....E');
    const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 150 }), fc.nat(DASH)), {
      maxLength: 150,
      size: 'max',
    });
    const toExit = flood(level.maze, [level.start]).distance;
    const unitsFromStart = (racer) =>
      Math.min(
        toExit[racer.tile] * 420 + racer.progress,
        toExit[nextTile(level.maze, racer)] * 420 + (420 - racer.progress || 420),
      );
    const property = fc.property(presses, (list) => {
      let before = startOf(level, 1, 0).racers[0];
      let allowed = 0;
      stepTo(level, startOf(level, 1, 0), byTick(pressesOf(list)), 200, ({ tick, racers: [racer] }) => {
        allowed += tick < racer.dashUntil ? RULES.dashUnitsPerTick : RULES.runUnitsPerTick;
        const dashedEarly = racer.dashUntil !== before.dashUntil && tick < before.dashReadyAt;
        const isInWall = !isOpen(level.maze, racer.tile) || !isOpen(level.maze, nextTile(level.maze, racer));
        const jumped =
          gapUnits(racerPosition(level.maze, racer), racerPosition(level.maze, before)) >
          RULES.dashUnitsPerTick + 2 * RULES.cornerUnits;
        if (dashedEarly || isInWall || jumped || unitsFromStart(racer) > allowed)
          throw new Error(`Cheated on tick ${tick}`);
        before = racer;
      });
    });
    expect(fc.check(property, { seed: 2, numRuns: 1000 }).counterexample).toBeNull();
  });

  test('leaves the state that it was given untouched', () => {
    const state = startOf(STRAIGHT, 2, 1);
    const copy = structuredClone(state);
    step(STRAIGHT, state, [
      ...pressesOf([
        [1, tap(RIGHT)],
        [1, DASH],
      ]),
      ...walk(0, RIGHT, 1),
    ]);
    expect(state).toEqual(copy);
  });
});

describe('keys', () => {
  const level = levelOf('K.S..E..K');

  test('keep the exit shut until all are collected', () => {
    expect(play(level, [[1, tap(RIGHT)]], 99)).toMatchObject({ keys: 2, finishTick: null });
    expect(
      play(
        level,
        [
          [1, tap(LEFT)],
          [21, tap(RIGHT)],
          [101, tap(LEFT)],
        ],
        200,
      ).finishTick,
    ).toBe(130);
  });

  test('are taken in the best order for par', () => {
    expect(bestRoute(level)).toEqual([2, 1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5]);
    expect(level.parTicks).toBe(130);
  });
});

describe('chasers', () => {
  test('catch a head-on pass, whatever the timing', () => {
    for (const delay of range(30))
      expect(play(STRAIGHT, [[1 + delay, tap(RIGHT)]], 150, walk(15, LEFT, 15)).catches).toBe(1);
  });

  test('do not catch through a wall', () => {
    const level = levelOf('S...E', '####.', '.....');
    expect(play(level, [[1, tap(RIGHT)]], 50, walk(14, LEFT, 4))).toMatchObject({
      catches: 0,
      finishTick: 40,
    });
  });

  test('miss a racer who dashes through', () => {
    expect(
      play(
        STRAIGHT,
        [
          [1, tap(RIGHT)],
          [70, DASH],
        ],
        300,
        walk(15, LEFT, 15),
      ),
    ).toMatchObject({ catches: 0, finishTick: 176 });
  });

  test('cannot stun anyone for ever, even by standing on them', () => {
    expect(play(STRAIGHT, [], 900, walk(0, null, 70)).catches).toBe(3);
    expect(play(STRAIGHT, [[1, hold(RIGHT)]], 900, walk(1, null, 70))).toMatchObject({
      catches: 1,
      finishTick: 379,
    });
  });

  test('a second dash waits for the recharge', () => {
    expect(
      play(
        STRAIGHT,
        [
          [1, DASH],
          [396, DASH],
        ],
        400,
      ).dashUntil,
    ).toBe(37);
    expect(
      play(
        STRAIGHT,
        [
          [1, DASH],
          [397, DASH],
        ],
        400,
      ).dashUntil,
    ).toBe(433);
  });
});

test('standings: equal finishes share a place, then the nearest runner, then those who left', () => {
  const starts = [150, 1, 1, 100, 2, 3];
  const commands = [
    ...starts.flatMap((tick, racer) => pressesOf([[tick, tap(RIGHT)]], racer)),
    ...pressesOf(
      [
        [190, RETIRE],
        [191, tap(UP)],
      ],
      5,
    ),
  ];
  const { racers } = stepTo(STRAIGHT, startOf(STRAIGHT, 6, 0), byTick(commands), 210);
  const rows = standings({ level: STRAIGHT, routes: mapRoutes(STRAIGHT), state: { racers } });
  expect(rows.map(({ racer, place }) => [racer, place])).toEqual([
    [1, 1],
    [2, 1],
    [4, 3],
    [3, 4],
    [0, 5],
    [5, 6],
  ]);
});

test('medals follow par, with an allowance for fog', () => {
  expect([1050, 1051, 1300, 1750, 1751, null].map((ticks) => medalFor(ticks, 1000, false))).toEqual([
    'gold',
    'silver',
    'silver',
    'bronze',
    null,
    null,
  ]);
  expect(medalTicks('gold', 1000, true)).toBe(1575);
  expect([null, 'bronze', 'silver', 'gold'].map(nextMedal)).toEqual(['bronze', 'silver', 'gold', null]);
});
