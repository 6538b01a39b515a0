import { expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { simulate } from '../support/simulation.js';

test('200 stormy rooms end in agreement, with one host, true scores and no race left running', () => {
  const records = [];
  const phases = range(200).map((seed) => simulate(seed, (party) => records.push(party.records)));
  expect(records.flat().length).toBeGreaterThan(250);
  expect(new Set(phases)).toEqual(new Set(['lobby', 'race', 'results', 'emptied']));
  expect(phases.filter((phase) => phase === 'race').length).toBeGreaterThan(80);
});

const PLANTED = {
  'the same racers': ({ manager: { platform } }) => {
    const { send } = platform.outbox;
    let frames = 0;
    platform.outbox.send = (to, message) =>
      typeof message === 'string' && ++frames % 10 === 0 ? undefined : send(to, message);
  },
  'The room failed: standings that add up the rows': ({ manager: { platform } }) => {
    platform.persist = (room) =>
      (room.scores = room.scores.filter(({ id }) => room.members.some((each) => each.id === id)));
  },
  'exactly one host': ({ room }) => Object.defineProperty(room, 'hostId', { get: () => 'p1', set: () => {} }),
};

test.each(Object.entries(PLANTED))(
  'a planted fault breaks "%s", and the failure names its seed',
  (rule, plant) => {
    // On some seeds, a fault breaks another rule first.
    const breaksRule = (seed) => {
      try {
        simulate(seed, plant);
        return false;
      } catch (error) {
        return error.message.startsWith(`Seed ${seed} failed: ${rule}`);
      }
    };
    expect(range(60).some(breaksRule)).toBe(true);
  },
);
