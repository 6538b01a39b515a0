import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { pack, Unpacker } from '../../shared/base/packing.js';
import { flood } from '../../shared/maze/bfs.js';
import { DOWN, isOpen, LEFT, pointOf, RIGHT, UP } from '../../shared/maze/grid.js';
import { unitsInMeter, workingUntil } from '../../shared/mechanics/powers/meter.js';
import { POWER_NAMES } from '../../shared/mechanics/powers/names.js';
import { partyMode } from '../../shared/modes/party.js';
import { readRacer, writeRacer } from '../../shared/protocol/racer-codec.js';
import { DASH, hold, POWER, tap } from '../../shared/race/commands.js';
import { catchTicks, RULES } from '../../shared/race/rules.js';
import { standings } from '../../shared/race/standings.js';
import { bestRoute, mapRoutes, parFor } from '../../shared/routes/plan.js';
import { startingState } from '../../shared/step/start.js';
import { alone, stepTo } from '../../shared/step/step.js';
import { buildLevel, levelOf } from '../support/levels.js';
import { statesOf } from '../support/racers.js';

const rules = partyMode.rules({ powers: true });
const partyLevel = (...rows) => ({ ...levelOf(...rows), rules });
const press = (tick, action, racer = 0) => ({ tick, racer, action });
const deal = (power, tick = 1, target = 0) => ({
  tick,
  effect: 'deal',
  target,
  source: null,
  amount: POWER_NAMES.indexOf(power),
});
const attack = (effect, tick, target = 0) => ({ tick, effect, target, source: 1 - target, amount: 0 });
const byTick = (commands) => commands.toSorted((a, b) => a.tick - b.tick);

function play(level, commands, ticks = 900, keysNeeded = [level.keys.length, level.keys.length]) {
  const [racer] = stepTo(level, startingState(level, keysNeeded), byTick(commands), ticks).racers;
  const meter = level.rules.powers && unitsInMeter(level, racer, ticks);
  return { ...racer, powers: { ...statesOf(racer), meter }, at: pointOf(level.maze, racer.tile).join() };
}

/** Forty steps, so a racer who sets off at once finishes on tick 400. */
const STRAIGHT = partyLevel(`S${'.'.repeat(39)}E`);
const GO = press(1, tap(RIGHT));
const finishWith = (...commands) => play(STRAIGHT, [GO, ...commands]).finishTick;

describe('any N keys', () => {
  const level = partyLevel('K...S.K.E.K');

  test('open the exit, and the rest are left lying', () => {
    expect(play(level, [GO], 200, [1])).toMatchObject({ finishTick: 40, keys: 0b010 });
    expect(play(level, [GO], 200, [2])).toMatchObject({ finishTick: null, keys: 0b110 });
    expect(play(partyLevel('SKKE'), [GO], 200, [1]).keys).toBe(0b01);
  });

  test('have a best route each, which a search over every choice and order confirms', () => {
    expect([1, 2, 3].map((needed) => bestRoute(level, needed).length - 1)).toEqual([4, 8, 16]);
    const built = buildLevel('any', { world: 'neon', size: 'small', style: 'wilson', keys: 6, lairs: 0 });
    const [toExit, ...toKey] = [built.exits[0], ...built.keys].map(
      (goal) => flood(built.maze, [goal]).distance,
    );
    const tryAll = (from, left, needed) =>
      needed === 0
        ? toExit[from]
        : Math.min(
            ...left.map(
              (key) =>
                toKey[key][from] +
                tryAll(
                  built.keys[key],
                  left.filter((other) => other !== key),
                  needed - 1,
                ),
            ),
          );
    for (const needed of range(7))
      expect(parFor(built, needed)).toBe(10 * tryAll(built.start, range(6), needed));
  });

  test('leave everyone level at the start, and rank runners by the share of their own route', () => {
    const places = (commands, tick) => {
      const state = stepTo(level, startingState(level, [1, 3]), commands, tick);
      return standings({ level, routes: mapRoutes(level), state }).map(({ racer, place }) => [racer, place]);
    };
    expect(places([], 0)).toEqual([
      [0, 1],
      [1, 1],
    ]);
    expect(places([press(1, tap(LEFT), 1)], 20)).toEqual([
      [1, 1],
      [0, 2],
    ]);
  });
});

test('each further catch at a party stuns for less and protects for longer, and a plain race has no mercy', () => {
  expect([1, 2, 3, 4, 9].map((catches) => Object.values(catchTicks(rules, catches)))).toEqual([
    [120, 120],
    [96, 216],
    [72, 312],
    [48, 408],
    [48, 408],
  ]);
  expect(catchTicks(RULES, 5)).toEqual({ stun: 180, protection: 120 });
});

test('the meter fills at the rate that the server sets, and waits while a power is in hand', () => {
  const pace = { tick: 1, effect: 'pace', target: 0, source: null, amount: 10 };
  expect(play(STRAIGHT, [pace], 100).powers.meter).toBe(rules.powers.startingMeterUnits + 1000);
  expect(play(STRAIGHT, [pace, deal('strike', 50)], 100).powers).toMatchObject({ held: 'strike', meter: 0 });
  expect(play(STRAIGHT, [pace, deal('strike', 50), press(91, POWER)], 100).powers).toMatchObject({
    held: null,
    meter: 100,
  });
});

test('the power button does nothing with no power in hand, while stunned, or in a plain race', () => {
  expect(play(STRAIGHT, [press(5, POWER)], 10).powers.used).toBeNull();
  expect(play(STRAIGHT, [deal('guide'), attack('strike', 2), press(60, POWER)], 70).powers.held).toBe(
    'guide',
  );
  expect(play(levelOf('S...E'), [deal('guide'), attack('strike', 1), GO, press(2, POWER)]).finishTick).toBe(
    40,
  );
});

describe('Guide', () => {
  const level = partyLevel('.....S.....', '.####.####.', '.####K####E', '.####.####.', '...........');

  test('turns a racer round, takes the shortest way through the key, and ignores steering', () => {
    const commands = [
      press(1, tap(LEFT)),
      deal('guide'),
      press(15, POWER),
      press(30, hold(UP)),
      press(40, tap(LEFT)),
    ];
    expect(play(level, commands)).toMatchObject({ keys: 1, steps: 14, finishTick: 89 });
  });

  test('lasts 2.5 s at the speed of a dash, and a second press stops it unless it is a double tap', () => {
    const guide = [deal('guide'), press(11, POWER)];
    expect([
      finishWith(...guide),
      finishWith(...guide, press(20, POWER)),
      finishWith(...guide, press(71, POWER)),
    ]).toEqual([300, 300, 360]);
  });

  test('that is stopped leaves the protection that a catch gave', () => {
    const state = startingState(STRAIGHT, [0]);
    state.racers[0].protectedUntil = 400;
    const [racer] = stepTo(STRAIGHT, state, [deal('guide'), press(2, POWER), press(40, POWER)], 50).racers;
    expect([racer.protectedUntil, workingUntil(racer, 'guide')]).toEqual([400, 40]);
  });

  test('is safe from Strikes and Barriers', () => {
    const barrier = { tick: 1, ticks: 500, tile: 15, owner: 1 };
    expect(finishWith(deal('guide'), press(11, POWER), attack('strike', 20), barrier)).toBe(300);
  });
});

describe('Drill', () => {
  const level = partyLevel('S.......', '#######.', 'E.......', '########', '........');
  const start = [deal('drill'), GO, press(5, POWER)];

  test('goes through the next wall that the racer steers into, once, at running speed', () => {
    const through = play(level, [...start, press(16, tap(DOWN)), press(41, tap(LEFT))]);
    expect(through).toMatchObject({ finishTick: 60, powers: { held: null, used: { power: 'drill' } } });
    expect(play(level, [...start, press(16, hold(DOWN))], 200).at).toBe('2,2');
  });

  test('must be started first, and a second press puts it away', () => {
    expect(play(level, [deal('drill'), GO, press(16, tap(DOWN))], 60)).toMatchObject({
      at: '0,6',
      powers: { held: 'drill' },
    });
    expect(play(level, [...start, press(35, POWER), press(36, tap(DOWN))], 60).at).toBe('0,6');
  });

  test('never leads off the board, or to where there is no finishing', () => {
    const commands = [GO, deal('drill', 95), press(96, POWER), press(97, tap(DOWN))];
    expect(play(level, commands, 130)).toMatchObject({ at: '2,3', powers: { held: 'drill' } });
    expect(play(level, [deal('drill'), press(5, POWER), press(6, hold(UP))], 60).at).toBe('0,0');
  });
});

describe('a Barrier', () => {
  const barrier = (tick, owner = 1, ticks = 500) => ({ tick, ticks, tile: 20, owner });

  test('holds others for 1.5 s, and says whose it is', () => {
    expect(play(STRAIGHT, [GO, barrier(1)])).toMatchObject({
      finishTick: 490,
      powers: { hit: { power: 'barrier', by: 1, tick: 191 } },
    });
    expect(finishWith(barrier(1), press(185, DASH))).toBeGreaterThan(470);
  });

  test('lets pass its owner, anyone who crosses as it rises, and everyone once it is gone', () => {
    expect([finishWith(barrier(1, 0)), finishWith(barrier(165)), finishWith(barrier(1, 1, 200))]).toEqual([
      400, 400, 410,
    ]);
  });

  test('that is broken through calls off a Strike and a Lure', () => {
    const racer = play(STRAIGHT, [GO, barrier(1), attack('lure', 200), attack('strike', 270)], 290);
    expect(racer.powers).toMatchObject({ underWay: [], immuneUntil: 460 });
  });

  test('can be turned back from, and steers nobody', () => {
    expect(play(STRAIGHT, [GO, barrier(1), press(200, tap(LEFT))], 249).at).toBe('0,14');
    const fork = partyLevel('S.....E', '####.##', '####.##');
    expect(play(fork, [GO, { tick: 1, ticks: 500, tile: 5, owner: 1 }], 100).at).toBe('0,4');
  });
});

describe('a Strike', () => {
  test('warns for 0.7 s, then stuns its target alone for 1.5 s', () => {
    expect(play(STRAIGHT, [GO, attack('strike', 50)], 60).powers.underWay).toEqual([
      {
        power: 'strike',
        by: 1,
        tick: 92,
      },
    ]);
    expect([finishWith(attack('strike', 50)), finishWith(attack('strike', 50, 1))]).toEqual([490, 400]);
  });

  test('misses a racer who is dashing as it lands', () => {
    expect(
      [56, 57, 92, 93].map(
        (tick) => play(STRAIGHT, [GO, attack('strike', 50), press(tick, DASH)]).powers.dodge !== null,
      ),
    ).toEqual([false, true, true, false]);
  });

  test('leaves its victim immune to every attack for 3 s', () => {
    const next = [attack('strike', 361), attack('lure', 200), { tick: 1, ticks: 500, tile: 20, owner: 1 }];
    expect(finishWith(attack('strike', 50), ...next)).toBe(490);
    expect(finishWith(attack('strike', 50), attack('strike', 362))).toBe(580);
  });
});

test('whatever is pressed and dealt, a racer stays on open tiles, steps the same alone, and survives the wire', () => {
  const level = {
    ...buildLevel('fuzz', { world: 'neon', size: 'small', style: 'prim', keys: 6, lairs: 0 }),
    rules,
  };
  const tick = fc.integer({ min: 1, max: 400 });
  const racer = fc.integer({ min: 0, max: 1 });
  const command = fc.oneof(
    fc.tuple(tick, fc.constantFrom(...range(10), POWER, POWER, POWER), racer).map((each) => press(...each)),
    fc.tuple(fc.constantFrom(...POWER_NAMES, 'drill'), tick, racer).map((each) => deal(...each)),
    fc.tuple(fc.constantFrom('strike', 'lure'), tick, racer).map((each) => attack(...each)),
  );
  const check = (commands) => {
    const first = startingState(level, [3, 2]);
    const last = stepTo(level, first, byTick(commands), 450, ({ racers: [each] }) => {
      if (!isOpen(level.maze, each.tile)) throw new Error('The racer is in a wall.');
    });
    expect(stepTo(level, alone(first, 0), byTick(commands), 450).racers[0]).toEqual(last.racers[0]);
    expect(readRacer(new Unpacker(pack(writeRacer(last.racers[0]))))).toEqual(last.racers[0]);
  };
  fc.assert(fc.property(fc.array(command, { maxLength: 120, size: 'max' }), check), {
    seed: 1,
    numRuns: 300,
  });
});
