import { describe, expect, test } from 'vitest';
import { nextCall } from '../../client/mechanics/teams/calls.js';
import { isOver, standingsOf } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { LEFT, RIGHT } from '../../shared/maze/grid.js';
import { MODES } from '../../shared/modes/index.js';
import { TEAM_RULES } from '../../shared/modes/teams.js';
import { claim, HELP, RELEASE, RETIRE, tap } from '../../shared/race/commands.js';
import { seconds } from '../../shared/race/rules.js';
import { isWin } from '../../shared/race/standings.js';
import { COMMIT_TICKS } from '../../shared/race/timing.js';
import { levelOf } from '../support/levels.js';
import { raceWithSides } from '../support/sides.js';
import { statesOf } from '../support/racers.js';

const CAGE_TICKS = TEAM_RULES.stunTicks;
const cage = ({ place, race }, racer, tile) =>
  place(racer, { tile, catches: 1, stunnedUntil: race.state.tick + CAGE_TICKS });
const claimsIn = ({ log }) =>
  log.filter(({ action }) => action > HELP).map(({ racer, action }) => [racer, action - claim(0)]);

describe('keys', () => {
  test('reach teammates by the fuse, and never the other team', () => {
    const { press, run, racer } = raceWithSides('teams', levelOf('S.K#', '.###', '...E'), [0, 0, 1]);
    press(0, tap(RIGHT));
    run(20 + COMMIT_TICKS - 1);
    expect(range(3).map((index) => racer(index).keys)).toEqual([1, 0, 0]);
    run(1);
    expect(range(3).map((index) => racer(index).keys)).toEqual([1, 1, 0]);
    expect([statesOf(racer(0)).ownKeys, statesOf(racer(1)).ownKeys]).toEqual([1, 0]);
  });

  test('let out a teammate who is waiting on the exit, even if their finder has left', () => {
    const { press, run, racer, race } = raceWithSides('teams', levelOf('E.S...K'), [0, 0, 1]);
    press(0, tap(RIGHT));
    press(1, tap(LEFT));
    run(40);
    press(0, RETIRE);
    run(100);
    expect(racer(1).finishTick).toBe(40 + COMMIT_TICKS);
    expect(
      standingsOf(race)
        .filter(isWin)
        .map((row) => row.racer),
    ).toEqual([1]);
  });
});

describe('a cage', () => {
  const LANE = levelOf('S.........E');

  test('opens a fuse after a teammate runs by, and both racers dash away protected', () => {
    const game = raceWithSides('teams', levelOf(`S${'.'.repeat(40)}E`), [0, 0, 1]);
    cage(game, 1, 6);
    game.press(0, tap(RIGHT));
    game.runUntil(() => statesOf(game.racer(1)).rescuers.length > 0);
    const { tick } = game.race.state;
    expect(tick).toBe(45 + COMMIT_TICKS);
    const spurred = { dashUntil: tick + 90, protectedUntil: tick + 420 };
    expect([game.racer(0), game.racer(1)]).toMatchObject([spurred, { ...spurred, stunnedUntil: tick }]);
    expect(standingsOf(game.race).find(({ racer }) => racer === 0).deeds.rescues).toBe(1);
  });

  test.each([
    ['an opponent', LANE, (game) => game.press(2, tap(RIGHT))],
    ['a teammate who is caged too', LANE, (game) => cage(game, 0, 6)],
    [
      'a teammate behind a wall',
      levelOf('S.........E', '.##########', '...........'),
      (game) => game.place(0, { tile: 28 }),
    ],
  ])('is not opened by %s', (_, level, come) => {
    const game = raceWithSides('teams', level, [0, 0, 1]);
    cage(game, 1, 6);
    come(game);
    game.run(CAGE_TICKS);
    expect([game.racer(1).stunnedUntil, statesOf(game.racer(1)).rescuers]).toEqual([CAGE_TICKS, []]);
  });
});

describe('a team', () => {
  const LANE = levelOf('S....E');

  test('is home when its last racer is, and shares one place', () => {
    const { press, run, race } = raceWithSides('teams', LANE, [0, 0, 1, 1]);
    for (const racer of [0, 2, 3, 1]) {
      press(racer, tap(RIGHT));
      run(30);
    }
    run(30);
    const rows = standingsOf(race);
    expect(rows.map((row) => [row.racer, row.place, isWin(row), MODES.teams.points(row, rows)])).toEqual([
      [2, 1, true, 5],
      [3, 1, true, 5],
      [0, 2, false, 1],
      [1, 2, false, 1],
    ]);
  });

  test('cannot overtake one that is home by having its straggler leave', () => {
    const { press, run, race } = raceWithSides('teams', LANE, [0, 0, 1]);
    press(0, tap(RIGHT));
    run(20);
    press(2, tap(RIGHT));
    run(100);
    press(1, RETIRE);
    run(1);
    expect([
      isOver(race),
      standingsOf(race)
        .filter(isWin)
        .map(({ racer }) => racer),
    ]).toEqual([true, [2]]);
  });
});

describe('bot teammates', () => {
  const TWO_KEYS = levelOf('K.........S.........K', '##########E##########');

  test('split the keys, and say which they are taking', () => {
    const { run, race, racer } = raceWithSides('escape', TWO_KEYS, [0, 0], { skills: ['expert', 'expert'] });
    run(Infinity);
    expect([statesOf(racer(0)).ownKeys, statesOf(racer(1)).ownKeys].toSorted((a, b) => a - b)).toEqual([
      1, 2,
    ]);
    expect(new Set(claimsIn(race).map(String)).size).toBe(2);
    expect(standingsOf(race).every(isWin)).toBe(true);
  });

  test.each([0, 1])(
    "leave a claimed key until the claim lapses, even one that was the bot's own (key %i)",
    (key) => {
      const { run, press, racer } = raceWithSides('teams', TWO_KEYS, [0, 0], { skills: [null, 'expert'] });
      run(20);
      press(0, claim(key));
      run(seconds(18));
      expect(statesOf(racer(1)).ownKeys).toBe(1 << (1 - key));
      run(seconds(10));
      expect(statesOf(racer(1)).ownKeys).toBe(3);
    },
  );

  test('fetch every key for a person who does nothing', () => {
    const { run, racer } = raceWithSides('teams', TWO_KEYS, [0, 0], { skills: [null, 'expert'] });
    run(seconds(10));
    expect(racer(0).keys).toBe(3);
  });

  test.each([
    { steps: 6, calls: false, isFreed: true },
    { steps: 24, calls: false, isFreed: false },
    { steps: 24, calls: true, isFreed: true },
  ])('go $steps steps back to a cage: $isFreed, when called: $calls', ({ steps, calls, isFreed }) => {
    const level = levelOf(`${'.'.repeat(30)}S${'.'.repeat(60)}KE`);
    const game = raceWithSides('teams', level, [0, 0], { skills: [null, 'expert'] });
    cage(game, 0, 30 - steps);
    game.press(0, calls ? HELP : RELEASE);
    game.run(CAGE_TICKS);
    expect(statesOf(game.racer(0)).rescuers).toEqual(isFreed ? [1] : []);
  });
});

test('the call button claims the nearest key, then the next, and calls for help from a cage', () => {
  const game = raceWithSides('teams', levelOf('K....S..K.E'), [0, 0]);
  const scenery = { level: game.race.level, entrants: [{ skill: null }, { skill: null }] };
  const press = (racer) => {
    const action = nextCall(scenery, game.race.state, racer);
    game.press(racer, action);
    game.run(1);
    return action;
  };
  expect([press(0), press(0), press(0), press(1)]).toEqual([claim(1), claim(0), claim(1), claim(0)]);
  cage(game, 0, 5);
  expect(press(0)).toBe(HELP);
});
