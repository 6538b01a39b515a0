import { expect, test } from 'vitest';
import { COUNTDOWN_MS } from '../../shared/race/timing.js';
import { partyOf, START } from '../support/party.js';

function starting(newTo, prepare = () => {}) {
  const [party, host, guest, other] = partyOf(3, { mode: 'teams' });
  guest.ask({ type: 'new-to', modes: newTo });
  prepare(guest, other);
  host.ask(START);
  const isInLesson = () => host.session.room.phase.hasLesson === true;
  return { party, host, guest, other, isInLesson };
}

test.each([
  ['has read it', (guest) => guest.ask({ type: 'new-to', modes: ['hunt'] })],
  ['has left', (guest) => guest.ask({ type: 'leave' })],
  ['has been away for 8 s', (guest) => (guest.drop(), guest.party.run(8000))],
  ['has had 15 s', (guest) => guest.party.run(10_000)],
])('a whole countdown follows a lesson, once whoever is new %s', (_, finish) => {
  const { party, host, guest, isInLesson } = starting(['teams', 'hunt']);
  party.run(5000);
  expect([isInLesson(), host.session.race.tick]).toEqual([true, 0]);
  finish(guest);
  party.run(200);
  expect(isInLesson()).toBe(false);
  expect(host.session.race.countdownMs).toBeGreaterThan(COUNTDOWN_MS - 400);
  expect(host.session.race.countdownMs).toBeLessThan(COUNTDOWN_MS);
});

test('a lesson waits for a reader who reloads', () => {
  const { party, guest, isInLesson } = starting(['teams']);
  guest.drop();
  party.run(2000);
  guest.connect();
  party.run(1000);
  expect(isInLesson()).toBe(true);
});

test('a lesson waits for the last reader', () => {
  const { party, guest, isInLesson } = starting(['teams'], (_, other) =>
    other.ask({ type: 'new-to', modes: ['teams'] }),
  );
  guest.ask({ type: 'new-to', modes: [] });
  party.run(1000);
  expect(isInLesson()).toBe(true);
});

test('nobody is waited for twice, but a lesson that was broken off is given again', () => {
  const { party, host, isInLesson } = starting(['teams']);
  host.ask(START);
  expect(isInLesson()).toBe(true);
  party.run(16_000);
  host.ask(START);
  expect(isInLesson()).toBe(false);
});

test('there is none for another mode, or for someone who only watches', () => {
  const watching = starting(['teams'], (guest) => guest.ask({ type: 'role', role: 'spectator' }));
  expect([starting(['hunt']).isInLesson(), watching.isInLesson()]).toEqual([false, false]);
});
