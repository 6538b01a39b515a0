import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { landingOf } from '../../shared/maze/features.js';
import { DOWN, LEFT, pointOf, RIGHT, UP } from '../../shared/maze/grid.js';
import { TILE_UNITS } from '../../shared/maze/speeds.js';
import { POWER_NAMES } from '../../shared/mechanics/powers/names.js';
import { partyMode } from '../../shared/modes/party.js';
import { DASH, hold, POWER, tap } from '../../shared/race/commands.js';
import { RULES } from '../../shared/race/rules.js';
import { bestPlan, routesOf } from '../../shared/routes/plan.js';
import { startingState } from '../../shared/step/start.js';
import { stepTo } from '../../shared/step/step.js';
import { anyLevel, courseOf } from '../support/courses.js';
import { statesOf } from '../support/racers.js';

const press = ([tick, action]) => ({ tick, racer: 0, action });
const deal = (power, tick = 1) => ({
  tick,
  effect: 'deal',
  target: 0,
  source: null,
  amount: POWER_NAMES.indexOf(power),
});
const withPowers = (level) => ({ ...level, rules: partyMode.rules({ powers: true }) });
const GO = [1, tap(RIGHT)];

function play(level, presses, ticks = 400, { effects = [], keysNeeded = level.keys.length, observe } = {}) {
  const commands = [...presses.map(press), ...effects].toSorted((a, b) => a.tick - b.tick);
  const [racer] = stepTo(level, startingState(level, [keysNeeded]), commands, ticks, observe).racers;
  return { ...racer, powers: statesOf(racer), at: pointOf(level.maze, racer.tile).join() };
}

describe('floors', () => {
  test('a tile of mud takes 28 ticks and a tile of boost lane 6, where plain floor takes 10', () => {
    const times = ['S....E', 'S.~~.E', 'S.==.E'].map((row) => play(courseOf(row), [GO]).finishTick);
    expect(times).toEqual([50, 86, 42]);
  });

  test('a dash is as quick on either as on plain floor', () => {
    const times = ['S.....E', 'S~~~~~E', 'S=====E'].map(
      (row) => play(courseOf(row), [GO, [1, DASH]]).finishTick,
    );
    expect(times).toEqual([36, 36, 36]);
  });

  test('have speeds that keep par exact and the fog ahead', () => {
    const { runUnitsPerTick, mudUnitsPerTick, boostUnitsPerTick, dashUnitsPerTick } = RULES;
    for (const speed of [runUnitsPerTick, mudUnitsPerTick, boostUnitsPerTick])
      expect((TILE_UNITS / 2) % speed).toBe(0);
    expect(boostUnitsPerTick).toBeLessThanOrEqual(dashUnitsPerTick);
  });
});

describe('a gate', () => {
  const level = courseOf('S.>...', '.####.', '.....E');

  test('lets a racer through, and not back', () => {
    expect(play(level, [GO]).finishTick).toBe(70);
    expect(play(level, [GO, [36, hold(LEFT)]])).toMatchObject({ at: '0,3', moving: false });
  });

  test('lets a racer turn back until they have reached it', () => {
    expect(play(level, [GO, [18, tap(LEFT)]]).finishTick).toBe(104);
  });
});

describe('a door', () => {
  const level = courseOf('K.S.D.E', '###.###');

  test('stops a racer without its key, and never steers them down the corridor beside it', () => {
    expect(play(level, [GO])).toMatchObject({ at: '0,3', moving: false });
    expect(play(level, [[1, hold(RIGHT)]]).at).toBe('0,3');
  });

  test('opens for its key', () => {
    expect(
      play(level, [
        [1, tap(LEFT)],
        [21, tap(RIGHT)],
      ]).finishTick,
    ).toBe(80);
  });

  test("has a key that is taken even by a racer who has enough, so a party's handicap traps nobody", () => {
    expect(play(courseOf('SKKKFE'), [GO], 99, { keysNeeded: 1 })).toMatchObject({
      keys: 0b011,
      finishTick: 50,
    });
  });
});

describe('a portal', () => {
  test('takes no time, and sends a racer out of a dead end whichever way it opens', () => {
    expect(play(courseOf('S.1#1.E'), [GO]).finishTick).toBe(40);
    expect(play(courseOf('S.1#E.1'), [[1, hold(RIGHT)]]).finishTick).toBe(40);
  });

  test('leads back again', () => {
    expect(play(courseOf('S.1#1..E'), [GO, [31, tap(LEFT)]])).toMatchObject({ at: '0,0', finishTick: null });
  });

  test('takes a turn that was asked for on the way in', () => {
    const level = courseOf('S.1#.#', '####1.', '####.#', '####E#');
    expect([play(level, [GO]).at, play(level, [GO, [15, tap(DOWN)]]).finishTick]).toEqual(['1,5', 40]);
  });
});

describe('powers', () => {
  test('Guide takes the quickest route through the features, at the speed of a dash', () => {
    const level = withPowers(courseOf('..S~K>D.1', '#########', 'E...1####'));
    expect(play(level, [[2, POWER]], 99, { effects: [deal('guide')] }).finishTick).toBe(61);
  });

  test('a Drill never lands on a gate, a door or a portal, and never goes through a door', () => {
    const drill = (...rows) =>
      play(
        withPowers(courseOf(...rows)),
        [
          [2, POWER],
          [3, tap(DOWN)],
        ],
        20,
        { effects: [deal('drill')] },
      ).powers.held;
    expect(drill('S.K', '##.', '~.E')).toBeNull();
    for (const row of ['>.E', 'D.E']) expect(drill('S.K', '##.', row)).toBe('drill');
    expect(drill('S.K.1', '##.##', '1.E##')).toBe('drill');
    expect(drill('S.K', 'D#.', '..E')).toBe('drill');
  });

  test.each([
    ['a gate into a room whose only way out is a door', ['S..K.E#', '##^##D#', '...>..#']],
    ['a gate beyond the exit', ['S.E', '##.', '...', '##v', '##.']],
  ])('a Drill does not open the way to a trap that the proof never reached: %s', (_, rows) => {
    const drilled = play(
      withPowers(courseOf(...rows)),
      [
        [2, POWER],
        [3, tap(DOWN)],
      ],
      20,
      { effects: [deal('drill')] },
    );
    expect(drilled).toMatchObject({ at: '0,0', powers: { held: 'drill' } });
  });
});

test('no presses, half steps or Drills get a racer to where they cannot finish', () => {
  const actions = [RIGHT, DOWN, LEFT, UP].flatMap((way) => [tap(way), hold(way)]).concat(DASH, POWER);
  const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), fc.constantFrom(...actions)), {
    maxLength: 80,
    size: 'max',
  });
  const effects = [1, 60, 120, 180, 240].map((tick) => deal(tick === 120 ? 'guide' : 'drill', tick));
  const property = fc.property(
    anyLevel.map(withPowers),
    presses,
    fc.integer({ min: 1, max: 2 }),
    (level, list, keysNeeded) => {
      const stuck = [];
      const observe = ({ racers: [racer] }) => {
        // Between two tiles, a racer can still turn back to the one behind.
        const tile = racer.progress > 0 ? landingOf(level, racer.tile) : racer.tile;
        if (bestPlan(routesOf(level), tile, racer).cost === Infinity) stuck.push(tile);
      };
      play(level, list, 300, { effects, keysNeeded, observe });
      expect(stuck).toEqual([]);
    },
  );
  fc.assert(property, { seed: 14, numRuns: 600 });
});
