import { expect, test } from 'vitest';
import { PRESETS } from '../../../shared/modes/settings.js';
import { linkOf } from '../../support/levels.js';
import { Party, partyOf, START } from '../../support/party.js';

const SCREEN = { isScreen: true };

/** Runs some of a race, with one screen there from the start and one that comes late. Gives all that they were sent. */
function heardOfRace(party, host) {
  const early = party.join(SCREEN);
  early.received = [];
  host.ask(START);
  party.run(6000, () => host.drive());
  const late = party.join({ ...SCREEN, profile: host.profile });
  for (const screen of [early, late]) {
    screen.ask({ type: 'resync' });
    screen.ask({ type: 'follow', racer: 0 });
  }
  party.run(1000, () => host.drive());
  expect(party.room.phase.race.fog).toBeTruthy();
  expect([early.session.race, late.session.race, late.session.room.phase.name]).toEqual([null, null, 'race']);
  return [...early.received, ...late.received];
}

function expectNothingOfTheMaze(heard) {
  const kinds = new Set(heard.map((message) => message.type ?? 'frame'));
  expect(kinds).toEqual(new Set(['welcome', 'room', 'change', 'pong', 'refused']));
  expect(JSON.stringify(heard)).not.toMatch(/"(tiles?|level|route|trail|frame|seed)"/);
}

test.each([false, true])('a screen is sent nothing of a race in fog (watching allowed: %s)', (watchInFog) => {
  const party = new Party({ fog: true, watchInFog, rivals: ['easy'] });
  expectNothingOfTheMaze(heardOfRace(party, party.join()));
});

test('nor of a cup’s fog twist, which others may watch, and then it has the results', () => {
  const customMaze = linkOf(`S.K.K.K${'.'.repeat(60)}E`);
  const [party, host] = partyOf(1, { ...PRESETS['Party cup'], customMaze }, { stepMs: 20 });
  party.race(host);
  party.room.format = { ...party.room.format, vote: { choices: ['fog'], votes: {} } };
  const heard = heardOfRace(party, host);
  expect(host.session.room.phase.watchInFog).toBe(true);
  expectNothingOfTheMaze(heard);
  expect(JSON.stringify(heard)).not.toContain(customMaze);
  const { rows } = party.finish([host]);
  expect(party.guests.at(-1).session.results.rows).toEqual(rows);
});
