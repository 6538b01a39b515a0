import { describe, expect, test } from 'vitest';
import { Commentary } from '../../client/picture/commentary.js';
import { range } from '../../shared/base/lists.js';
import { seedRandom } from '../../shared/base/random.js';
import { awardsFor } from '../../shared/formats/cup/awards.js';
import { firstHandicap, nextHandicap } from '../../shared/formats/cup/handicap.js';
import { newPace, noteLoitering, noteProgress } from '../../shared/formats/cup/pace.js';
import { newStats } from '../../shared/formats/cup/tally.js';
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

describe('a handicap', () => {
  const row = (finishTick, keysNeeded = 3, more = {}) => ({
    racer: 1,
    finishTick,
    keysNeeded,
    steps: 100,
    shareLeft: 0,
    ...more,
  });
  const after = (mine, heat = {}, old = {}) =>
    nextHandicap({ keys: mine.keysNeeded, ...old }, mine, {
      rows: [mine, row(900), row(1000), row(1100)],
      paces: [newPace(0), newPace(0)],
      endTick: 2000,
      stepTicks: 10,
      keysInMaze: 6,
      startingKeys: 3,
      endsCup: false,
      ...heat,
    });

  test("moves one key for a race 15% off the others' median, from 1 to the keys in the maze", () => {
    expect([850, 851, 1149, 1150].map((ticks) => after(row(ticks)))).toMatchObject([
      { keys: 4, reason: 'quick' },
      { keys: 3, reason: 'kept' },
      { keys: 3, reason: 'kept' },
      { keys: 2, reason: 'slow' },
    ]);
    expect([
      after(row(100, 6)).keys,
      after(row(9000, 1)).keys,
      after(row(100, 2), { keysInMaze: 2 }).keys,
    ]).toEqual([6, 1, 2]);
  });

  test('goes back towards the start with no margin', () => {
    expect([after(row(999, 2)).keys, after(row(1001, 4)).keys, after(row(1100, 2)).keys]).toEqual([3, 3, 2]);
  });

  test("is eased for someone who ran and did not finish, but not for idling, leaving or a cup's last round", () => {
    expect(after(row(null, 3, { shareLeft: 0.3 })).keys).toBe(2);
    expect([after(row(null, 3, { steps: 10 })), after(row(null, 3, { retired: true }))]).toEqual([
      { keys: 3, reason: 'kept' },
      { keys: 3, reason: 'kept' },
    ]);
    expect([after(row(1500), { endsCup: true }).keys, after(row(500), { endsCup: true }).keys]).toEqual([
      3, 4,
    ]);
  });

  test('rises after a second win running, however narrow', () => {
    const win = row(899, 3, { place: 1 });
    const first = after(win);
    expect([first, after(win, {}, first)]).toMatchObject([{ keys: 3 }, { keys: 4, reason: 'streak' }]);
  });

  const paced = (pace) => ({ paces: [{ ...newPace(0), ...pace }, newPace(0)] });

  test('goes by the pace of someone who then waited by the exit', () => {
    expect(after(row(899, 3, { racer: 0 }), paced({ promisedTicks: 700 }))).toMatchObject({
      keys: 4,
      reason: 'quick',
    });
  });

  test("leaves out a winner's loitering, and nobody else's", () => {
    const heat = paced({ loiterTicks: 200 });
    expect(after(row(899, 3, { racer: 0, place: 1 }), heat)).toMatchObject({ keys: 4, reason: 'quick' });
    expect(after(row(1200, 3, { racer: 0, place: 4 }), heat)).toMatchObject({ keys: 2, reason: 'slow' });
  });

  test('outlasts a maze with fewer keys', () => {
    const heat = { keysInMaze: 1, startingKeys: 1 };
    expect([500, 1000, 2000].map((ticks) => after(row(ticks, 1), heat, { keys: 4 }).keys)).toEqual([4, 4, 4]);
  });

  test('begins in the middle of the room for a latecomer', () => {
    const others = [2, 5, 4].map((keys) => ({ keys, reason: 'kept' }));
    expect([firstHandicap(3, []), firstHandicap(3, others)]).toEqual([
      { keys: 3, reason: 'start' },
      { keys: 4, reason: 'joined' },
    ]);
  });
});

describe('loitering', () => {
  const loiterTicksOf = (racerAt, pace = newPace(level.start)) => {
    for (let tick = 1; tick <= 240; tick++) {
      const race = raceWith([racerAt(tick)], { tick });
      noteLoitering(pace, race.state.racers[0], race);
    }
    return pace.loiterTicks;
  };
  const { start } = level;

  test.each([
    ['standing still', () => start, 240],
    ['running to and fro', (tick) => start + (Math.floor(tick / 10) % 3), 240],
    ['running on', (tick) => start + Math.floor(tick / 10), 0],
    ['a short pause', (tick) => start + Math.max(0, Math.floor((tick - 80) / 10)), 0],
    ['a stun', () => ({ tile: start, stunnedUntil: 200 }), 0],
    ['a wait at a Barrier', () => ({ tile: start, powers: { waitedTicks: 1 } }), 0],
  ])('is timed over 4 s of %s', (_, racerAt, ticks) => {
    expect(loiterTicksOf(racerAt)).toBe(ticks);
  });

  test('is not timed once the pace has promised a finish', () => {
    const pace = newPace(start);
    noteProgress(pace, 0.2, 800);
    expect([loiterTicksOf(() => start, pace), pace.promisedTicks]).toEqual([0, 1000]);
  });
});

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

test('awards go one each, to people first, for what stands out, and not to someone who did nothing', () => {
  const racer = (id, skill, feats) => ({ entrant: { id, skill }, tally: { ...newStats(0).tally, ...feats } });
  const awards = awardsFor([
    racer('bot', 'easy', { hits: 9, steps: 500 }),
    racer('ace', null, { wins: 4, hits: 2, steps: 600 }),
    racer('pest', null, { wins: 1, hits: 8, steps: 500 }),
    racer('slow', null, { catches: 7, steps: 700 }),
    racer('idle', null, {}),
  ]);
  expect(
    Object.fromEntries(awards.map(({ entrant, feat, count }) => [entrant.id, `${feat} ${count}`])),
  ).toEqual({
    ace: 'wins 4',
    pest: 'hits 8',
    slow: 'catches 7',
    bot: 'steps 500',
  });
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
