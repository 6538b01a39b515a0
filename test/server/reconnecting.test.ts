import { afterEach, expect, test } from 'vitest';
import { SocketTransport } from '../../client/net/socket.js';
import { connect } from '../support/server/connect.js';
import { BUILD, LOOK, newProfile, startTestServer, until } from '../support/server/server.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';

let server;
const start = async (settings) => (server = await startTestServer(settings));
afterEach(() => server.close());

test('a client retries a dropped link, but not a final reason', async () => {
  await start();
  const proxy = await startTcpProxy(server.port);
  const { code } = await server.createRoom();
  const open = (changes, seat) =>
    connect({
      base: proxy.url,
      code,
      seat,
      introduce: () => ({ build: BUILD, profile: newProfile(), name: 'A', look: LOOK, ...changes }),
    });
  const first = open();
  await until(() => first.status.name === 'connected');
  proxy.cut();
  await until(() => first.status.name === 'retrying');
  proxy.mend();
  await until(() => first.status.name === 'connected');
  const [duplicate, stale] = [open({}, first.seat), open({ build: 'older' })];
  await until(() => first.status.name === 'closed' && stale.status.name === 'closed' && duplicate.session.id);
  expect([first.status.reason, stale.status.reason, duplicate.session.id]).toEqual([
    'replaced',
    'stale-build',
    'p1',
  ]);
  duplicate.leave();
  proxy.close();
});

test('a client falls back to polling where a proxy holds the WebSocket upgrade and never answers', async () => {
  await start();
  const proxy = await startTcpProxy(server.port, { holdsUpgrades: true });
  const enter = async () => {
    const statuses = new Set();
    const transport = new SocketTransport(proxy.url);
    const connection = connect({
      transport,
      code: (await server.createRoom()).code,
      introduce: () => ({ build: BUILD, profile: newProfile(), name: 'A', look: LOOK }),
      onChange: () => statuses.add(connection.status.name),
    });
    await until(() => connection.session.room !== null || connection.status.name === 'closed');
    const seen = [...statuses, transport.isPolling];
    connection.leave();
    return seen;
  };
  // The second room does not wait for a WebSocket again.
  expect([await enter(), await enter()]).toEqual([
    ['retrying', 'connected', true],
    ['connected', true],
  ]);
  proxy.close();
});

test.each([
  ['while the link is down', 'retrying'],
  ['just as the link fails', 'connected'],
])('a Leave that is pressed %s reaches the room when the link is back', async (_, status) => {
  await start();
  const proxy = await startTcpProxy(server.port);
  const address = await server.createRoom();
  const profile = newProfile();
  const host = connect({
    base: proxy.url,
    code: address.code,
    introduce: () => ({ build: BUILD, profile, name: 'A', look: LOOK }),
  });
  await until(() => host.session.room !== null);
  await server.join(address);
  proxy.cut();
  await until(() => host.status.name === status);
  host.leave();
  await until(() => host.status.name === 'retrying');
  proxy.mend();
  await until(() => host.status.name === 'closed');
  expect(server.manager.rooms.get(address.code)).toMatchObject({ hostId: 'p2', members: [{ id: 'p2' }] });
  proxy.close();
});

test('a late Leave takes no seat that is in use again, and makes no new one', async () => {
  await start();
  const address = await server.createRoom();
  const { greeting } = await server.join(address);
  for (const seat of [greeting.seat, 'a-seat-that-has-expired'])
    expect((await server.join(address, { seat, isLeaving: true })).outcome).toBe('left');
  expect(server.manager.rooms.get(address.code).members).toMatchObject([{ connection: expect.any(String) }]);
});
