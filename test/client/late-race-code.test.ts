import { expect, test } from 'vitest';
import { LiveRace } from '../../client/net/live-race.js';
import { Party, partyOf, START } from '../support/party.js';

test.each([
  ['at the start', true],
  ['in mid-race', false],
])('someone who came %s, and gets the code for races late, sees the same race', (_, isEarly) => {
  const party = new Party({ size: 'large', chasers: 2, rivals: ['normal'] });
  const host = party.join();
  const early = isEarly && party.join({ hasRaceCode: false });
  host.ask(START);
  party.run(5000, () => host.drive());
  const late = early || party.join({ hasRaceCode: false });
  host.ask({ type: 'appearance', name: 'Renamed', look: host.me.look });
  host.ask({ type: 'chat', text: 'Hello' });
  party.run(3000, () => host.drive());
  expect(late.session).toMatchObject({ race: null, chat: [{ text: 'Hello' }], isLinkDead: false });

  late.session.runRacesWith(LiveRace);
  const { prediction, scenery } = late.session.race;
  expect(prediction.confirmed.tick).toBeGreaterThan(200);
  expect(prediction.confirmed).toEqual(host.session.race.prediction.confirmed);
  expect(scenery.entrants[0].name).toBe('Renamed');
});

test('a race that ended before the code came is not brought back', () => {
  const [party, host] = partyOf(1);
  host.ask(START);
  const late = party.join({ hasRaceCode: false });
  const results = party.finish([host]);
  late.session.runRacesWith(LiveRace);
  expect(late.session).toMatchObject({ race: null, results });
});
