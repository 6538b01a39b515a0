import { describe, expect, test } from 'vitest';
import { loadRoom, packRoom } from '../../server/cluster/directory.js';
import { PLAIN_TERMS } from '../../shared/formats/daily.js';
import { partyOf, START } from '../support/party.js';

const KINDS = {
  stage: { format: { name: 'stage', stage: 0 }, isSolo: true },
  'solo race': { isSolo: true },
  'daily race': { format: { name: 'daily', day: '1970-01-01', terms: PLAIN_TERMS }, isSolo: true },
};

/** What `kill -9` leaves is the room as it was last persisted. Nobody has reconnected when the crash returns. */
function crashable(party) {
  let written = packRoom(party.room, false);
  party.manager.platform.persist = (room) => (written = packRoom(room, false));
  return () => {
    party.manager.evict(party.room, 'moving');
    party.run(2000);
    loadRoom(party.manager, written);
  };
}

function raceForOne(kind) {
  const [party, player] = partyOf(1, { maxRacers: 1 }, { opening: KINDS[kind] });
  const crash = crashable(party);
  player.ask(START);
  party.run(4000);
  return { party, player, crash, tick: () => party.room.phase.race.state.tick };
}

describe('a race for one', () => {
  test.each(Object.keys(KINDS))('a paused %s is paused on the same tick after a crash', (kind) => {
    const { party, player, crash, tick } = raceForOne(kind);
    player.session.pause();
    party.run(100);
    const pausedAt = tick();
    crash();
    player.connect();
    party.run(20_000);
    expect([tick(), player.session.race.isPaused, pausedAt > 0]).toEqual([pausedAt, true, true]);
    player.ask({ type: 'unpause' });
    expect(party.finish([player]).rows.some(({ finishTick }) => finishTick !== null)).toBe(true);
  });

  test.each(['stage', 'solo race'])('a %s waits for a dropped player, through a crash too', (kind) => {
    const { party, player, crash, tick } = raceForOne(kind);
    player.drop();
    const pausedAt = tick();
    party.run(5000);
    crash();
    player.connect();
    party.run(20_000);
    expect([tick(), player.session.race.isPaused]).toEqual([pausedAt, true]);
  });

  test.each(['stage', 'solo race'])('a running %s comes back from a crash paused at its start', (kind) => {
    const { party, player, crash, tick } = raceForOne(kind);
    crash();
    player.connect();
    party.run(20_000);
    expect([tick(), player.session.race.isPaused]).toEqual([0, true]);
  });

  test('a daily race waits after a crash until its own player is back, and still counts', () => {
    const { party, player, crash, tick } = raceForOne('daily race');
    crash();
    party.join();
    party.run(20_000);
    expect([tick(), party.room.phase.name]).toEqual([0, 'race']);
    player.connect();
    party.run(50);
    expect(party.finish([player]).practice).toBeUndefined();
  });
});

test('a round that a crash restarted does not run until someone is back', () => {
  const [party, host] = partyOf(2);
  const crash = crashable(party);
  host.ask(START);
  crash();
  party.run(20_000);
  expect(party.room.phase.race.state.tick).toBe(0);
  host.connect();
  party.run(50);
  expect([host.session.room.phase.interruption, host.session.race.countdownMs > 4000]).toEqual([
    'restarted',
    true,
  ]);
});

describe('a restart excuses only those whom it cut off', () => {
  test('so a deputy keeps the controls, whoever reconnects first', () => {
    const [party, host, deputy, third] = partyOf(3);
    const crash = crashable(party);
    host.drop();
    party.run(31_000);
    crash();
    party.run(500);
    for (const guest of [third, deputy]) guest.connect();
    party.run(500);
    expect(third.session.room).toMatchObject({ hostId: deputy.id, hostIsDeputy: true });
    host.connect();
    party.run(50);
    party.move(true);
    expect(third.session.room).toMatchObject({ hostId: host.id, hostIsDeputy: false });
  });

  test('so a finisher does not wait afresh for a racer who had gone', () => {
    const [party, host, gone] = partyOf(2);
    const crash = crashable(party);
    host.ask(START);
    gone.drop();
    party.run(9000);
    crash();
    host.connect();
    party.runUntil(
      () => host.session.race && host.racer.finishTick !== null,
      () => host.drive(),
    );
    party.run(1500);
    expect(party.room.phase.name).toBe('results');
  });
});
