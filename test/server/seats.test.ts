import { afterEach, beforeEach, expect, test } from 'vitest';
import { findRoom } from '../../client/net/api.js';
import { newProfile, openSocket, startTestServer } from '../support/server/server.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';

let server;
beforeEach(async () => void (server = await startTestServer()));
afterEach(() => server.close());

test('a tab opened after the network went silent gets its own seat, even in a locked room', async () => {
  const proxy = await startTcpProxy(server.port);
  const address = await server.createRoom();
  const profile = newProfile();
  const silent = openSocket(proxy.url, address, { profile, name: 'Bob' });
  const { id } = await silent.next('welcome');
  silent.send({ type: 'lock', locked: true });
  while (!(await silent.next('change')).room.locked);
  proxy.stall(30_000);

  const reopened = await server.join(address, { profile, name: 'Bob' });
  expect(reopened.greeting.id).toBe(id);
  expect((await reopened.next('room')).room.members).toMatchObject([{ name: 'Bob', away: false }]);
  proxy.close();
});

test('two live tabs of one browser are still two players', async () => {
  const address = await server.createRoom();
  const hello = { profile: newProfile(), name: 'Bob' };
  await server.join(address, hello);
  const second = await server.join(address, hello);
  expect((await second.next('room')).room.members).toMatchObject([
    { name: 'Bob', away: false },
    { name: 'Bob 2', away: false },
  ]);
});

test('the menu can ask whether a seat is still kept', async () => {
  const address = await server.createRoom();
  const [host, guest] = [await server.join(address), await server.join(address)];
  const isLost = async () => (await findRoom(server.url, address.code, guest.greeting.seat)).isSeatLost;
  expect(await isLost()).toBe(false);
  host.send({ type: 'kick', member: guest.greeting.id, ban: false });
  await guest.next('closed');
  expect(await isLost()).toBe(true);
});

test.each([
  [{}, { format: { name: 'match' }, isSolo: false }],
  [{ solo: true }, { format: { name: 'match' }, isSolo: true }],
  [{ stage: 7 }, { format: { name: 'stage', stage: 7 }, isSolo: true }],
])('a room opened with %j says what it is for', async (wanted, purpose) => {
  const tab = await server.join(await server.createRoom({}, wanted));
  expect((await tab.next('room')).room).toMatchObject(purpose);
});
