import { expect, test } from 'vitest';
import { matchVerdict } from '../../client/state/match-verdict.js';
import { speakIn } from '../support/language.js';
import { Party, START } from '../support/party.js';
import { CORRIDOR } from '../support/levels.js';

speakIn('en');

test.each([
  [['Bo'], 'Bo wins the match.'],
  [['Ann', 'Bo'], 'Ann and Bo share the win.'],
  [[], 'Nobody wins the match.'],
])('a match that is ended after a round won by %j says who won, until the next begins', (names, verdict) => {
  const party = new Party({ customMaze: CORRIDOR, rounds: 3 }, { stepMs: 50 });
  const [host, guest] = ['Ann', 'Bo'].map((name) => party.join({ name }));
  host.ask(START);
  const drivers = [host, guest].filter(({ name }) => names.includes(name));
  party.runUntil(
    () => guest.session.results,
    () => drivers.forEach((each) => each.drive()),
  );
  host.ask({ type: 'lobby' });
  host.ask({ type: 'configure', settings: {}, endMatch: true });
  expect(guest.session.room.match.wasCutShort).toBe(true);
  expect(matchVerdict(guest.session.room).replace(/[\u2068\u2069]/g, '')).toBe(verdict);
  host.ask(START);
  expect(guest.session.room.match.wasCutShort).toBeUndefined();
});
