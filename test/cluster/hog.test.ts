import { expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { HOG_REFUSALS, HOG_SETTINGS, startHog } from '../support/server/hog.js';
import { CORRIDOR } from '../support/levels.js';
import { enter, eventually, openRoom, savedReplay, setOff } from '../support/players.js';
import { startBuiltServer } from '../support/server/process.js';
import { buildOf, newProfile, post } from '../support/server/server.js';

test('a full party races undisturbed while another address sits at every limit', async ({
  onTestFinished,
}) => {
  const server = await startBuiltServer({ env: HOG_SETTINGS });
  onTestFinished(() => server.stop());
  const hog = await startHog(server.url, await buildOf(server.url));
  onTestFinished(() => hog.stop());
  await eventually(() => HOG_REFUSALS.filter((name) => !hog.refusals.has(name)), 200_000).toEqual([]);

  const { code } = await openRoom(server.url, { customMaze: CORRIDOR });
  const party = [];
  onTestFinished(() => party.forEach((player) => player.close()));
  for (const _ of range(64)) party.push(await enter(server.url, code));
  await setOff(...party.slice(0, 32));
  const replay = await savedReplay(party.at(-1));

  expect(party.at(-1).session.results.rows.map(({ finishTick }) => finishTick)).toEqual(
    range(32).map(() => 120),
  );
  expect(party.flatMap(({ notices }) => notices.filter(({ type }) => type === 'refused'))).toEqual([]);
  expect(party.flatMap(({ notices }) => notices.filter(({ type }) => type === 'welcome'))).toHaveLength(64);
  expect((await fetch(`${server.url}api/replays/${replay}`)).status).toBe(200);
  expect((await post(server.url, 'api/board', JSON.stringify({ profile: newProfile() }))).status).toBe(200);
}, 300_000);
