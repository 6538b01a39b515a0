import { describe, expect, test } from 'vitest';
import { spotDistance } from '../../client/picture/picture.js';
import { recordingOf } from '../../server/race/race.js';
import { range } from '../../shared/lists.js';
import { RIGHT } from '../../shared/maze/grid.js';
import { RELEASE, tap } from '../../shared/race/commands.js';
import { firstState } from '../../shared/race/replay.js';
import { stepTo } from '../../shared/race/step.js';
import { FRAME_MS } from '../../shared/race/timing.js';
import { CORRIDOR } from '../support/levels.js';
import { Party } from '../support/party.js';
import { LAG_SETTINGS, pressWhenDue, recordPresses } from '../support/scripted-race.js';

const START = { type: 'start', sameMaze: false };

function replay(seed, settings, scripts, link, eachStep = (_party, _guest) => {}) {
  const party = new Party(settings, { seed });
  const guests = [party.join(link), party.join(link)];
  party.run(1500);
  guests[0].ask(START);
  const { race } = guests[0].session;
  const presses = structuredClone(scripts);
  party.runUntil(
    () => guests[0].session.results,
    () => {
      guests.forEach(({ session }, index) => pressWhenDue(session, presses[index]));
      eachStep(party, guests[0]);
    },
  );
  return { results: guests[0].session.results, corrections: race.prediction.corrections };
}

describe.each([false, true])('the same presses (fog: %s)', (fog) => {
  const settings = { ...LAG_SETTINGS, fog };

  test.each(range(3))('give the same race at any fair round trip, with no correction (seed %i)', (seed) => {
    const { scripts, results } = recordPresses(seed, settings);
    for (const roundTripMs of [0, 100, 300]) {
      const everyChaserIsDrawn = (_, { session: { race } }) => {
        if (!fog && race?.picture(0).chasers.includes(null))
          throw new Error(`A chaser was missing on tick ${race.tick}`);
      };
      expect(replay(seed, settings, scripts, { roundTripMs, jitterMs: 30 }, everyChaserIsDrawn)).toEqual({
        results,
        corrections: 0,
      });
    }
  });

  test('lose no turn to a 200 ms stall every second', () => {
    const { scripts, results } = recordPresses(7, settings);
    const stall = ({ nowMs }, guest) => nowMs % 1030 === 0 && (guest.stalledUntilMs = nowMs + 200);
    expect(replay(7, settings, scripts, { roundTripMs: 100, jitterMs: 30 }, stall)).toEqual({
      results,
      corrections: 0,
    });
    expect(replay(7, settings, scripts, { roundTripMs: 300, jitterMs: 30 }, stall).results).toEqual(results);
  });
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
