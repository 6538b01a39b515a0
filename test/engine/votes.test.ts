import { expect, test } from 'vitest';
import { PRESETS } from '../../shared/modes/settings.js';
import { linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';

function voting(racerCount, watcherCount = 0) {
  const cup = { ...PRESETS['Party cup'], customMaze: linkOf('S.K.K.K.E') };
  const [party, ...racers] = partyOf(racerCount, cup, { stepMs: 20 });
  party.race(racers[0], racers);
  const watchers = Array.from({ length: watcherCount }, () => party.join());
  for (const watcher of watchers) watcher.ask({ type: 'role', role: 'spectator' });
  const { choices } = party.room.format.vote;
  const vote = (voters, choice) =>
    voters.forEach((each) => each.ask({ type: 'vote', twist: choices[choice] }));
  const winner = () => (racers[0].ask(START), choices.indexOf(party.room.format.twist));
  return { party, racers, watchers, vote, winner };
}

test.each([
  ['leaves', (guest) => guest.ask({ type: 'leave' })],
  ['drops out', (guest) => guest.drop()],
  ['goes to watch', (guest) => guest.ask({ type: 'role', role: 'spectator' })],
])('the wait is cut short when the only racer yet to vote %s', (_, go) => {
  const { party, racers, vote } = voting(3);
  const msLeft = () => racers[0].session.room.phase.nextAtMs - party.nowMs;
  vote(racers.slice(0, 2), 0);
  party.run(300);
  expect(msLeft()).toBeGreaterThan(10_000);
  go(racers[2]);
  party.run(300);
  expect(msLeft()).toBeLessThanOrEqual(5000);
});

test('watchers cannot outvote racers', () => {
  const { racers, watchers, vote, winner } = voting(2, 3);
  vote(racers, 0);
  vote(watchers, 1);
  expect(winner()).toBe(0);
});

test.each([0, 1])('watchers break a tie between the choices of racers, here for choice %i', (choice) => {
  const { racers, watchers, vote, winner } = voting(2, 3);
  vote([racers[0]], 0);
  vote([racers[1]], 1);
  vote([watchers[0]], choice);
  vote(watchers.slice(1), 2);
  expect(winner()).toBe(choice);
});
