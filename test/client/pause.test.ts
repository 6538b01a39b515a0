import { describe, expect, test } from 'vitest';
import { packRoom } from '../../server/cluster/directory.js';
import { PLAIN_TERMS } from '../../shared/formats/daily.js';
import { LEFT, RIGHT } from '../../shared/maze/grid.js';
import { DASH, hold, RELEASE, tap } from '../../shared/race/commands.js';
import { COUNTDOWN_MS } from '../../shared/race/timing.js';
import { linkOf } from '../support/levels.js';
import { Party, partyOf, START } from '../support/party.js';
import {
  HUNT_LAG_SETTINGS,
  LAG_SETTINGS,
  PARTY_LAG_SETTINGS,
  pressWhenDue,
  recordPresses,
  skipEarlierRounds,
} from '../support/server/scripted-race.js';

const UNPAUSE = { type: 'unpause' };
const LONG_CORRIDOR = linkOf(`S${'.'.repeat(59)}E`);

/** Recorded presses, played again while the host pauses every few seconds of the race. */
function replayWithPauses(seed, settings, scripts, roundTrips) {
  const party = new Party(settings, { seed });
  const guests = roundTrips.map((roundTripMs) => party.join({ roundTripMs, jitterMs: 30 }));
  const [{ session: host }] = guests;
  skipEarlierRounds(party.room);
  party.run(1500);
  guests[0].ask(START);
  const { phase } = party.room;
  const presses = structuredClone(scripts);
  const furthest = new Map();
  const stops = [];
  let asked = null;
  const play = () =>
    guests.forEach(({ session }, index) => {
      if (!session.race) return;
      pressWhenDue(session, presses[index]);
      furthest.set(session.race, Math.max(furthest.get(session.race) ?? 0, session.race.state.tick));
    });
  party.runUntil(
    () => host.results,
    () => {
      play();
      if (host.race && host.race !== asked && host.race.tick > host.race.snapshot.goTick + 130) {
        asked = host.race;
        host.pause();
      }
      if (phase.pausedAt === undefined) return;
      party.run(1000, play);
      stops.push([phase.pausedAt, ...guests.map(({ session }) => furthest.get(session.race))]);
      guests[0].ask(UNPAUSE);
    },
  );
  const corrections = [...furthest.keys()].filter((race) => race.prediction.corrections > 0).length;
  return { results: host.results, stops, corrections };
}

describe.each([
  { name: 'a race', settings: LAG_SETTINGS },
  { name: 'fog', settings: { ...LAG_SETTINGS, fog: true } },
  { name: 'a relaxed party', settings: { ...PARTY_LAG_SETTINGS, relaxed: true } },
  { name: 'a hunt', settings: HUNT_LAG_SETTINGS },
])('pauses in $name', ({ settings }) => {
  test('stop every screen on one tick, and change nothing at 0 or 300 ms', () => {
    const { scripts, results } = recordPresses(2, settings, true);
    for (const roundTrips of [
      [0, 300],
      [300, 0],
    ]) {
      const paused = replayWithPauses(2, settings, scripts, roundTrips);
      expect(paused.stops.length).toBeGreaterThan(3);
      expect(paused.stops.filter((ticks) => new Set(ticks).size > 1)).toEqual([]);
      expect(paused).toMatchObject({ results, corrections: 0 });
    }
  });
});

/** Two people, a second into a corridor that takes ten. */
function running(settings = {}, options = {}) {
  const [party, host, guest] = partyOf(2, { customMaze: LONG_CORRIDOR, ...settings }, options);
  host.ask(START);
  for (const { session } of [host, guest]) session.act(tap(RIGHT));
  party.run(COUNTDOWN_MS + 1000);
  const pause = () => {
    host.session.pause();
    party.run(1500);
    return party.room.phase.pausedAt;
  };
  return { party, host, guest, pause };
}

const shown = ({ session: { race } }) => [race.isPaused, race.tick];
const times = ({ rows }) => rows.map(({ finishTick }) => finishTick);

describe("the host's pause", () => {
  test('is for nobody else to begin or to end', () => {
    const { party, guest, pause } = running();
    guest.session.pause();
    party.run(1500);
    expect(guest.session.race.isPaused).toBe(false);
    const stop = pause();
    guest.ask(UNPAUSE);
    expect([guest.refusals, shown(guest)]).toEqual([
      ['not-host', 'not-host'],
      [true, stop],
    ]);
  });

  test('keeps its tick through a double tap, and one countdown follows for all', () => {
    const { party, host, guest, pause } = running();
    host.session.pause();
    party.run(300);
    const { pausesAt } = party.room.phase;
    host.ask(UNPAUSE);
    expect(pause()).toBe(pausesAt);
    host.ask(UNPAUSE);
    const { startsAtMs } = party.room.phase;
    party.run(500);
    host.ask(UNPAUSE);
    expect(guest.session.race.snapshot).toMatchObject({ startsAtMs, goTick: pausesAt });
    expect(guest.session.race.countdownMs).toBeGreaterThan(COUNTDOWN_MS - 700);
    expect(shown(guest)).toEqual([false, pausesAt]);
  });

  test('reaches whoever joins or reloads, before the stop or after it', () => {
    const { party, host, guest } = running();
    host.session.pause();
    party.run(20);
    const { pausesAt } = party.room.phase;
    const early = [party.join(), party.join({ isScreen: true }), guest.connect()];
    party.run(800);
    expect(party.room.phase.pausedAt).toBeUndefined();
    for (const each of early) expect(shown(each)).toEqual([true, pausesAt]);
    party.run(1000);
    for (const each of [party.join(), party.join({ isScreen: true })])
      expect(shown(each)).toEqual([true, pausesAt]);
  });

  test('reaches a watcher in fog who turns to another racer just before the stop', () => {
    const { party, host } = running({ fog: true, watchInFog: true });
    const watcher = party.join();
    host.session.pause();
    party.run(20);
    watcher.ask({ type: 'follow', racer: 1 });
    party.run(800);
    expect(shown(watcher)).toEqual([true, party.room.phase.pausesAt]);
  });

  test('is open to a host who sees nothing of the race', () => {
    const [party, host, guest] = partyOf(2, { fog: true, watchInFog: false });
    host.ask({ type: 'role', role: 'spectator' });
    host.ask(START);
    party.run(4000);
    host.session.pause();
    party.run(1500);
    expect([host.session.race, guest.session.race.isPaused]).toEqual([null, true]);
  });

  test('takes no press but the letting go of a key, and no flood of those', () => {
    const { party, host, guest, pause } = running();
    guest.session.act(hold(RIGHT));
    const stop = pause();
    const { race } = party.room.phase;
    for (const action of [DASH, tap(LEFT), RELEASE]) guest.session.act(action);
    party.run(100);
    expect(race.inbox).toEqual([{ tick: stop + 1, racer: 1, action: RELEASE }]);
    party.run(1000, () => guest.session.act(RELEASE));
    expect(race.inbox.length).toBeLessThan(10);
    guest.ask({ type: 'role', role: 'spectator' });
    host.ask(UNPAUSE);
    expect(party.finish([host]).rows[1].retired).toBe(true);
  });

  test('holds a countdown, and a lesson', () => {
    const [party, host, guest] = partyOf(2, { mode: 'teams' });
    guest.ask({ type: 'new-to', modes: ['teams'] });
    host.ask(START);
    const hold60 = () => {
      host.session.pause();
      party.run(60_000);
      expect(shown(guest)).toEqual([true, 0]);
      host.ask(UNPAUSE);
      party.run(500);
    };
    hold60();
    expect(guest.session.room.phase.hasLesson).toBe(true);
    guest.ask({ type: 'new-to', modes: [] });
    party.run(500);
    hold60();
    expect(guest.session.race.countdownMs).toSatisfy((ms) => ms > 2000 && ms < COUNTDOWN_MS);
  });

  test('holds the grace for a host who has finished, who can still end it', () => {
    const [party, host, guest] = partyOf(2);
    host.ask(START);
    guest.session.act(tap(LEFT));
    party.runUntil(
      () => host.session.room.phase.inGrace,
      () => host.drive(),
    );
    host.session.pause();
    party.run(120_000);
    expect(guest.session.race.isPaused).toBe(true);
    host.ask({ type: 'end-grace' });
    expect(guest.session.results).not.toBeNull();
  });

  test('does not hide the end of a race that is over before the stop', () => {
    const { party, host, guest } = running();
    const { race } = guest.session;
    party.runUntil(() => race.tick > 590);
    host.session.pause();
    party.run(3000);
    expect([times(guest.session.results), race.isPaused]).toEqual([[600, 600], false]);
  });

  test('keeps a seat for ten minutes, and for a while after it ends', () => {
    const { party, host, guest, pause } = running({}, { stepMs: 50 });
    const { id } = guest;
    pause();
    guest.drop();
    party.run(600_000);
    host.ask(UNPAUSE);
    party.run(2000);
    guest.connect();
    expect(times(party.finish([host]))).toEqual([600, 600]);
    expect(guest.id).toBe(id);
  });

  test('does not keep a room that everyone has left for ever', () => {
    const { party, host, guest, pause } = running({}, { stepMs: 50, limits: { seatSeconds: 10 } });
    pause();
    for (const each of [host, guest]) each.drop();
    party.run(41_000);
    expect(party.room).toBeUndefined();
  });

  test.each([
    ['leaves', (host) => host.ask({ type: 'leave' })],
    ['drops', (host) => host.drop()],
  ])('passes with the controls when the host %s', (_, go) => {
    const { party, host, guest, pause } = running();
    const stop = pause();
    go(host);
    party.run(90_000);
    expect(shown(guest)).toEqual([true, stop]);
    guest.ask(UNPAUSE);
    party.run(1000);
    expect(guest.session.room.hostId).toBe(guest.id);
    expect(party.finish([guest]).rows[0].finishTick).toBe(600);
  });

  test.each([
    ['a deploy', true, 1500],
    ['a crash', false, 1500],
    ['a deploy before its stop', true, 10],
    ['a crash before its stop', false, 10],
  ])('outlasts %s', (_, isPlanned, afterMs) => {
    const { party, host, guest } = running();
    let stored;
    party.manager.platform.persist = (room) => (stored = packRoom(room, false));
    host.session.pause();
    party.run(afterMs);
    const { pausedAt = party.room.phase.race.state.tick } = party.room.phase;
    party.move(isPlanned, isPlanned ? undefined : stored);
    party.run(20_000);
    expect(shown(guest)).toEqual([true, pausedAt]);
    host.ask(UNPAUSE);
    expect(times(party.finish([host]))).toEqual([600, 600]);
  });

  test('makes a daily race practice', () => {
    const opening = { format: { name: 'daily', day: '1970-01-01', terms: PLAIN_TERMS } };
    const { party, host, pause } = running({}, { opening });
    pause();
    host.ask(UNPAUSE);
    expect([party.finish([host]).practice, party.records[0].daily]).toEqual(['paused', null]);
  });

  test.each([100, 1500])('is forgotten by a race that is started again or aborted after %i ms', (afterMs) => {
    for (const requests of [[START], [{ type: 'lobby' }, START]]) {
      const { party, host, guest } = running();
      host.session.pause();
      party.run(afterMs);
      for (const request of requests) host.ask(request);
      expect(times(party.finish([host, guest]))).toEqual([600, 600]);
    }
  });
});
