import { afterEach, beforeEach, expect, test } from 'vitest';
import { checkingMaze } from '../../server/engine/levels/custom.js';
import { encodeLayout } from '../../shared/protocol/maze-link.js';
import { draftOf } from '../support/courses.js';
import { dearestRooms } from '../support/dear-rooms.js';
import { CORRIDOR, linkOf } from '../support/levels.js';
import { outcomeOf, startTestServer } from '../support/server/server.js';

const TRAP = encodeLayout(draftOf('E.S.>..'));
const SHUT = linkOf('S.#.E');

let server;
beforeEach(async () => (server = await startTestServer()));
afterEach(() => server.close());

test('no room is opened on a maze that cannot be finished', async () => {
  expect(await outcomeOf(server.createRoom({ customMaze: SHUT }))).toBe('bad-maze');
  expect(server.manager.rooms.size).toBe(0);
});

test.each([
  [{ type: 'configure', settings: { customMaze: SHUT } }, { code: 'exit-cut-off' }],
  [
    { type: 'add-maze', maze: TRAP },
    { code: 'trap', values: { at: '0,4' } },
  ],
])('a room refuses a maze that cannot be finished, and says why (%#)', async (request, fault) => {
  const address = await server.createRoom({ customMaze: CORRIDOR });
  const host = await server.join(address);
  host.send(request);
  expect(await host.next('refused')).toMatchObject({ error: 'bad-maze', fault });
  const { settings, playlist } = server.manager.rooms.get(address.code);
  expect([settings.customMaze, playlist.mazes.length]).toEqual([CORRIDOR, 1]);
});

test('the largest maze is proved in many steps, and what its host asks next waits for them', async () => {
  const { customMaze } = dearestRooms().find((settings) => settings.customMaze);
  expect([...checkingMaze(customMaze)].length).toBeGreaterThan(40);
  const address = await server.createRoom();
  const host = await server.join(address);
  host.send({ type: 'configure', settings: { customMaze } });
  host.send({ type: 'chat', text: 'Ready?' });
  await host.next('chat');
  expect(server.manager.rooms.get(address.code).settings.customMaze).toBe(customMaze);
});
