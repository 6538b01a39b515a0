import { describe, expect, test } from 'vitest';
import { Commentary } from '../../client/picture/commentary.js';
import { range } from '../../shared/base/lists.js';
import { seedRandom } from '../../shared/base/random.js';
import { dealPowers } from '../../shared/mechanics/powers/dealing.js';
import { POWER_NAMES } from '../../shared/mechanics/powers/names.js';
import { aimPowers } from '../../shared/mechanics/powers/powers.js';
import { partyMode } from '../../shared/modes/party.js';
import { closestFight } from '../../shared/race/running-order.js';
import { mapRoutes } from '../../shared/routes/plan.js';
import { startingState } from '../../shared/step/start.js';
import { levelOf } from '../support/levels.js';
import { withStates } from '../support/racers.js';

const level = { ...levelOf(`S${'.'.repeat(98)}LE`), rules: partyMode.rules({ powers: true }) };

/** A race on a corridor of 100 steps, frozen with a racer on each of these tiles. */
function raceWith(racers, { tick = 601, deck = POWER_NAMES, seed = 'deal' } = {}) {
  const start = startingState(
    level,
    racers.map(() => 0),
  );
  const placed = start.racers.map((racer, index) => {
    const { powers, ...rest } = typeof racers[index] === 'number' ? { tile: racers[index] } : racers[index];
    return withStates({ ...racer, steps: 1, ...rest }, powers ?? {});
  });
  return {
    level,
    routes: mapRoutes(level),
    state: { ...start, tick, racers: placed },
    pending: [],
    deck,
    random: seedRandom(seed),
  };
}

describe('dealing', () => {
  const full = (tile) => ({
    tile,
    powers: { filling: { units: level.rules.powers.meterUnits, tick: 0, rate: 0 } },
  });
  const dealt = (racers, options) =>
    new Set(
      range(200).flatMap((seed) =>
        dealPowers(raceWith(racers, { ...options, seed: `${seed}` })).map(
          ({ amount }) => POWER_NAMES[amount],
        ),
      ),
    );

  test('fills a meter 2.5 times as fast far behind', () => {
    expect(dealPowers(raceWith([50, 44, 20], { tick: 600 })).map(({ amount }) => amount)).toEqual([
      10, 15, 25,
    ]);
  });

  test('gives the leader no Guide or Lure, and the back no Barrier', () => {
    expect(dealt([full(50), 20])).toEqual(new Set(['drill', 'barrier', 'strike']));
    expect(dealt([50, full(20)])).toEqual(new Set(['guide', 'drill', 'strike', 'lure']));
  });

  test('holds a Strike back while another has just been dealt', () => {
    const race = raceWith([50, full(48)], { deck: ['strike'] });
    const pending = dealPowers(race).map((order) => ({ ...order, target: 0, tick: 650 }));
    expect([pending.length, dealPowers({ ...race, pending })]).toEqual([1, []]);
  });

  test('gives no attack to the last racer running, and one Lure at a time', () => {
    expect(dealt([{ tile: 100, finishTick: 5 }, full(20)])).toEqual(new Set(['guide', 'drill']));
    expect(dealt([{ tile: 100, finishTick: 5 }, full(20)], { deck: ['strike'] })).toEqual(new Set(['guide']));
    expect(dealt([50, { tile: 30, powers: { held: 'lure' } }, full(20)])).not.toContain('lure');
  });
});

describe('aiming', () => {
  const using = (power, tile) => ({ tile, powers: { used: { power, tick: 601 } } });
  const targets = (racers) => aimPowers(raceWith(racers)).map(({ target }) => target);

  test('a Strike takes the first three ahead who are open to it, or else the nearest behind', () => {
    expect(targets([10, using('strike', 20), 30, 40, 50, 60])).toEqual([5, 4, 3]);
    expect(targets([using('strike', 20), 30, { tile: 40, powers: { immuneUntil: 900 } }])).toEqual([1]);
    expect(targets([10, 15, using('strike', 20)])).toEqual([1]);
  });

  test('a Lure takes the leader, and a Barrier stands where it was used', () => {
    expect(targets([using('lure', 20), 60, 30])).toEqual([1]);
    expect(aimPowers(raceWith([10, using('barrier', 20)]))).toMatchObject([{ owner: 1, tile: 20 }]);
  });
});

test('chasers lean towards the leader, and away from someone often caught', () => {
  expect(partyMode.preyPenalties(raceWith([50, 20, { tile: 50, catches: 2 }]))).toEqual([0, 50, 24]);
});

test('the closest fight is between the two nearest runners, and has a person in it if it can', () => {
  const rows = partyMode.rank(raceWith([{ tile: 100, finishTick: 5 }, 80, 50, 48, 10]), []);
  expect(closestFight(rows, () => true)).toEqual({ racer: 2, nearest: 3 });
  expect(closestFight(rows, (racer) => racer === 4)).toEqual({ racer: 4, nearest: 3 });
  expect(closestFight(rows.slice(0, 1), () => true)).toBeNull();
});

describe('callouts', () => {
  function calls(...moments) {
    const commentary = new Commentary(null);
    return moments.map(([tick, racers]) => {
      const race = raceWith(racers, { tick });
      return commentary.calloutAt(race.state, partyMode.rank(race, []));
    });
  }

  test('name a new leader once the lead has been held', () => {
    const said = calls(
      [230, [9, 5]],
      [310, [9, 5]],
      [360, [9, 5]],
      [500, [9, 12]],
      [520, [9, 12]],
      [545, [9, 12]],
    );
    expect(said.map((each) => each?.racer)).toEqual([undefined, undefined, 0, 0, undefined, 1]);
  });

  test('name a hit, a last key and a photo finish, and say nothing after a seek', () => {
    const hit = { tile: 9, powers: { hit: { power: 'strike', by: 1, tick: 15 } } };
    expect(calls([10, [9, 5]], [20, [hit, 5]]).at(-1)).toEqual({
      words: 'callout.struck',
      weight: 2,
      racer: 0,
      by: 1,
      hero: 1,
    });
    expect(calls([10, [9, 5]], [900, [hit, 5]]).at(-1)).toBeNull();
    const home = (finishTick) => ({ tile: 100, finishTick });
    expect(calls([10, [home(8), 99]], [20, [home(8), home(19)]]).at(-1)).toEqual({
      words: 'callout.photo-finish',
      weight: 9,
      racer: 1,
      by: 0,
      gapTicks: 11,
    });
    const commentary = new Commentary(null);
    const states = [0, 1].map(
      (keys) => raceWith([{ tile: 9, keys, keysNeeded: 1 }], { tick: 10 + keys }).state,
    );
    expect(states.map((state) => commentary.calloutAt(state, []))).toEqual([
      null,
      { words: 'callout.last-key', weight: 1, racer: 0 },
    ]);
  });
});
