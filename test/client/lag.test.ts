import { describe, expect, test } from 'vitest';
import { spotDistance } from '../../client/picture/picture.js';
import { recordingOf } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { RIGHT } from '../../shared/maze/grid.js';
import { RELEASE, tap } from '../../shared/race/commands.js';
import { firstState } from '../../shared/step/replay.js';
import { stepTo } from '../../shared/step/step.js';
import { FRAME_MS } from '../../shared/race/timing.js';
import { kindsOn, mazeWithEveryFeature } from '../support/courses.js';
import { CORRIDOR } from '../support/levels.js';
import { Party, START } from '../support/party.js';
import {
  FINAL_LAG_SETTINGS,
  HUNT_LAG_SETTINGS,
  LAG_SETTINGS,
  PARTY_LAG_SETTINGS,
  recordPresses,
  replayPresses,
  TEAMS_LAG_SETTINGS,
} from '../support/server/scripted-race.js';

describe.each([
  { fog: false, holds: false },
  { fog: false, holds: true },
  { fog: true, holds: false },
  { fog: true, holds: true },
])('the same presses (fog: $fog, holds: $holds)', ({ fog, holds }) => {
  const settings = { ...LAG_SETTINGS, fog };

  test.each(range(3))(
    'give the same race at any fair round trip, with no correction or chaser fault (seed %i)',
    (seed) => {
      const { scripts, results } = recordPresses(seed, settings, holds);
      expect(results.rows.find(({ racer }) => racer === 0).finishTick).toBeGreaterThan(0);
      for (const roundTripMs of [0, 100, 300]) {
        expect(replayPresses(seed, settings, scripts, { roundTripMs, jitterMs: 30 })).toEqual({
          results,
          corrections: 0,
          warningTicks: [],
          chaserFaults: 0,
        });
      }
    },
  );

  test('lose no turn to a 200 ms stall every second', () => {
    const { scripts, results } = recordPresses(7, settings, holds);
    const stall = ({ nowMs }, guest) => nowMs % 1030 === 0 && (guest.stalledUntilMs = nowMs + 200);
    const stalled = (roundTripMs) =>
      replayPresses(7, settings, scripts, { roundTripMs, jitterMs: 30 }, stall);
    expect(stalled(100)).toMatchObject({ results, corrections: 0 });
    expect(stalled(300).results).toEqual(results);
  });
});

test.each([
  { fog: false, mode: 'race' },
  { fog: true, mode: 'race' },
  { fog: true, mode: 'party' },
])('over every kind of feature, 300 ms changes nothing (fog: $fog, $mode)', (change) => {
  const settings = { ...LAG_SETTINGS, ...change, customMaze: mazeWithEveryFeature(2) };
  const { scripts, results, race } = recordPresses(2, settings);
  expect(kindsOn(race.level, race.trails[0])).toHaveLength(5);
  expect(replayPresses(2, settings, scripts, { roundTripMs: 300, jitterMs: 30 })).toMatchObject({
    results,
    corrections: 0,
    chaserFaults: 0,
  });
});

test.each([
  { name: 'a relaxed race', settings: { relaxed: true } },
  { name: 'relaxed fog', settings: { relaxed: true, fog: true } },
  { name: 'a relaxed final', settings: { ...FINAL_LAG_SETTINGS, relaxed: true } },
  { name: 'a party, waiting', settings: { ...PARTY_LAG_SETTINGS, helps: ['wait'] } },
  { name: 'a hunt, waiting', settings: { ...HUNT_LAG_SETTINGS, helps: ['wait'] } },
  { name: 'relaxed teams, waiting', settings: { ...TEAMS_LAG_SETTINGS, relaxed: true, helps: ['wait'] } },
  {
    name: 'fog over every feature, waiting',
    settings: { fog: true, customMaze: mazeWithEveryFeature(2), helps: ['wait'] },
  },
])('300 ms changes nothing in $name', (change) => {
  const settings = { ...LAG_SETTINGS, ...change.settings };
  const { scripts, results } = recordPresses(2, settings);
  const { steps, entrant } = results.rows.find(({ racer }) => racer === 0);
  expect([steps > 50, results.relaxed, entrant.helps]).toEqual([true, settings.relaxed, settings.helps]);
  expect(replayPresses(2, settings, scripts, { roundTripMs: 300, jitterMs: 30 })).toMatchObject({
    results,
    corrections: 0,
    chaserFaults: 0,
  });
});

test.each([false, true])(
  'a final has the same champion and times at any fair round trip (holds: %s)',
  (holds) => {
    const { scripts, results, race } = recordPresses(1, FINAL_LAG_SETTINGS, holds);
    expect([recordingOf(race).waits, results.rows[0].finishTick > 0]).toEqual([[120, 60, 0, 240], true]);
    for (const roundTripMs of [0, 100, 300]) {
      expect(replayPresses(1, FINAL_LAG_SETTINGS, scripts, { roundTripMs, jitterMs: 30 })).toMatchObject({
        results,
        corrections: 0,
        chaserFaults: 0,
      });
    }
  },
);

test.each([
  { mode: 'a race', settings: LAG_SETTINGS, roundTripMs: 100 },
  { mode: 'a maze with no bots', settings: { rivals: [], chasers: 0 }, roundTripMs: 900 },
  { mode: 'fog', settings: { ...LAG_SETTINGS, fog: true }, roundTripMs: 900 },
  { mode: 'a party', settings: PARTY_LAG_SETTINGS, roundTripMs: 900 },
])(
  'ticks predicted earlier equal a fresh prediction, in $mode at $roundTripMs ms',
  ({ settings, roundTripMs }) => {
    const { scripts } = recordPresses(1, settings);
    let compared = 0;
    replayPresses(1, settings, scripts, { roundTripMs, jitterMs: 30 }, ({ nowMs }, { session: { race } }) => {
      if (!race || nowMs % 100 !== 0 || nowMs > 20_000) return;
      const { confirmed, commands } = race.prediction;
      const tick = Math.floor(race.tick) + 1;
      expect(race.prediction.peek(tick)).toEqual(stepTo(race.scenery.level, confirmed, commands, tick));
      compared++;
    });
    expect(compared).toBeGreaterThan(100);
  },
);

test('a chaser that is missing from the picture is counted, on a link too slow for its strides', () => {
  const { scripts } = recordPresses(1);
  const faultsAt = (roundTripMs) =>
    replayPresses(1, LAG_SETTINGS, scripts, { roundTripMs, jitterMs: 30 }).chaserFaults;
  const [fair, slow, slower] = [300, 600, 800].map(faultsAt);
  expect(fair).toBe(0);
  expect(slow).toBeGreaterThan(0);
  expect(slower).toBeGreaterThan(slow);
});

test.each([0, 300, 900])('a press shows in the very next picture at %i ms', (roundTripMs) => {
  const party = new Party({ customMaze: CORRIDOR });
  const host = party.join({ roundTripMs });
  host.ask(START);
  party.run(4000);
  const before = host.session.race.picture(0).racers[0];
  host.session.act(tap(RIGHT));
  party.nowMs += 16;
  expect(spotDistance(before, host.session.race.picture(0).racers[0])).toBeGreaterThan(0.09);
  expect(host.session.isLinkPoor).toBe(roundTripMs > 300);
});

test.each(range(4))('play is right again within a second of a one-second stall (seed %i)', (seed) => {
  const party = new Party({}, { seed });
  const host = party.join({ roundTripMs: 100, jitterMs: 30 });
  host.ask(START);
  party.run(6000, () => host.drive());
  host.stalledUntilMs = party.nowMs + 1000;
  party.run(2000, () => host.drive());
  const { race } = host.session;
  const [{ corrections }, shown, { race: truth }] = [race.prediction, race.state, party.room.phase];
  const settled = truth.state;
  party.run(3000, () => host.drive());
  expect(stepTo(truth.level, settled, truth.log, shown.tick).racers[0]).toEqual(shown.racers[0]);
  expect(race.prediction.corrections).toBe(corrections);
});

test('a miss is counted when a stall makes a press too late', () => {
  const party = new Party({ customMaze: CORRIDOR });
  const host = party.join();
  host.ask(START);
  party.run(4000);
  host.stalledUntilMs = party.nowMs + 1000;
  party.run(1200, () => host.drive());
  expect(host.session.race.prediction.corrections).toBeGreaterThan(0);
});

test('a stamp cannot reach back beyond the window, or far ahead', () => {
  const party = new Party({ customMaze: CORRIDOR });
  const host = party.join();
  host.ask(START);
  party.runUntil(() => party.nowMs >= party.room.phase.startsAtMs + 4990);
  host.ask({ type: 'act', tick: 1, action: tap(RIGHT) });
  host.ask({ type: 'act', tick: 400, action: tap(RIGHT) });
  party.runUntil(() => host.session.results);
  expect(host.refusals).toEqual(['too-early']);
  expect(host.session.results.rows[0].finishTick).toBe(300 - 15 + 119);
});

test('a press that is refused as too early is not shown, and does not hold back the next', () => {
  const party = new Party({ customMaze: CORRIDOR });
  const host = party.join();
  host.ask(START);
  party.run(4000);
  const tick = Math.floor(host.session.race.tick);
  host.session.act(RELEASE, tick + 140);
  party.run(20);
  host.session.act(tap(RIGHT), tick + 5);
  party.runUntil(() => host.session.results);
  expect([host.refusals, host.session.results.rows[0].finishTick]).toEqual([['too-early'], tick + 124]);
});

test('a press that the server puts off until after an earlier one is not also shown at its own stamp', () => {
  const party = new Party({ customMaze: CORRIDOR });
  const host = party.join();
  host.ask(START);
  party.run(4000);
  const { race } = host.session;
  const tick = Math.floor(race.tick);
  host.send({ type: 'act', tick: tick + 40, action: RELEASE });
  host.session.act(tap(RIGHT));
  party.run(FRAME_MS + 20);
  const foreseen = race.prediction.at(tick + 50).racers;
  party.run(2000);
  const truth = party.room.phase.race;
  expect(foreseen).toEqual(stepTo(truth.level, firstState(recordingOf(truth)), truth.log, tick + 50).racers);
});

test('a press still on its way from an abandoned race does not hold up the start of the next', () => {
  const party = new Party({ customMaze: CORRIDOR });
  const [host, distant] = [party.join(), party.join({ roundTripMs: 300 })];
  host.ask(START);
  party.run(3500);
  distant.session.act(RELEASE);
  host.ask(START);
  party.run(1000);
  for (const { session } of [host, distant]) session.act(tap(RIGHT));
  party.runUntil(() => host.session.results);
  expect(host.session.results.rows.map(({ finishTick }) => finishTick)).toEqual([120, 120]);
});

test.each([
  { mode: 'teams', settings: TEAMS_LAG_SETTINGS, hasHappened: ({ deeds }) => deeds.rescues > 0 },
  {
    mode: 'a hunt',
    settings: HUNT_LAG_SETTINGS,
    hasHappened: ({ racer, deeds }) => racer === 0 && deeds.captures > 1,
  },
])('in $mode, 300 ms changes nothing on either screen', ({ settings, hasHappened }) => {
  const { scripts, results } = recordPresses(2, settings);
  expect(results.rows.some(hasHappened)).toBe(true);
  expect(replayPresses(2, settings, scripts, { roundTripMs: 300, jitterMs: 30 })).toMatchObject({
    results,
    corrections: 0,
    chaserFaults: 0,
  });
});
