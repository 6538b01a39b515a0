import { IncomingMessage } from 'node:http';
import { afterEach, describe, expect, test } from 'vitest';
import { clientAddress, isFromPrivateNetwork } from '../../server/net/addresses.js';
import { addressKey } from '../../server/quotas.js';
import { Workload } from '../../server/engine/manager/workload.js';
import { range } from '../../shared/base/lists.js';
import { CORRIDOR } from '../support/levels.js';
import { START } from '../support/party.js';
import { newProfile, post, startTestServer, until } from '../support/server/server.js';

let server;
const start = async (settings) => (server = await startTestServer(settings));
afterEach(async () => {
  await server?.close();
  server = null;
});

/** What cloudflared sends for a visitor, who may have sent an X-Forwarded-For of their own. */
const visitor = (index, ...sent) => ({
  'X-Forwarded-For': [...sent, `203.0.113.${index}`].join(','),
  'Cf-Connecting-Ip': `203.0.113.${index}`,
});
const request = (remoteAddress, headers = {}) =>
  Object.assign(new IncomingMessage(null), { socket: { remoteAddress }, headers });
const ask = async (path, body, headers) =>
  (await post(server.url, `api/${path}`, JSON.stringify(body), headers)).error ?? 'ok';
const joinAs = (index, room) => server.join(room, {}, { extraHeaders: visitor(index) });

async function inTurn(count, act) {
  const outcomes = [];
  for (const index of range(count)) outcomes.push(await act(index));
  return outcomes;
}

describe('behind a tunnel, by default', () => {
  test("one visitor's wrong codes stop only that visitor, however many and under whatever name", async () => {
    await start();
    const room = await server.createRoom();
    const guesses = await inTurn(300, (index) =>
      ask('rooms/find', { code: 'ZZZZZZ' }, visitor(1, `10.0.0.${index % 250}`)),
    );
    expect(guesses.indexOf('too-many-guesses')).toBe(60);
    expect(await ask('rooms/find', { code: room.code }, visitor(2))).toBe('ok');
    expect([(await joinAs(1, room)).outcome, (await joinAs(2, room)).outcome]).toEqual([
      'too-many-guesses',
      'welcome',
    ]);
  });

  test("one visitor's refused rooms and connections cost the others nothing", async () => {
    await start({ roomsPerMinute: 2, connectionsPerAddress: 2 });
    const room = await server.createRoom();
    expect((await inTurn(20, () => ask('rooms', {}, visitor(1)))).indexOf('too-many-rooms')).toBe(2);
    expect(
      (await inTurn(20, async () => (await joinAs(1, room)).outcome)).indexOf('too-many-connections'),
    ).toBe(2);
    expect([await ask('rooms', {}, visitor(2)), (await joinAs(2, room)).outcome]).toEqual(['ok', 'welcome']);
  });

  test('metrics are private, unless the request has the token', async () => {
    const statusFor = async (headers) => (await fetch(`${server.url}metrics`, { headers })).status;
    await start();
    const forwarded = [visitor(1), { 'X-Forwarded-For': '127.0.0.1' }, { Forwarded: 'for=203.0.113.1' }];
    expect(await Promise.all([{}, ...forwarded].map(statusFor))).toEqual([200, 403, 403, 403]);
    await server.close();
    await start({ metricsToken: 'sesame' });
    expect(await statusFor({ ...visitor(1), Authorization: 'Bearer sesame' })).toBe(200);
  });
});

describe('behind Tailscale Funnel, by default', () => {
  const NAME = 'laptop.example.ts.net';
  /** Funnel replaces X-Forwarded-For, and passes on any other header that a visitor invents. */
  const funnelled = (index, sent = {}) => ({
    Origin: `https://${NAME}`,
    ...sent,
    'X-Forwarded-For': `203.0.113.${index}`,
    'X-Forwarded-Host': NAME,
    'X-Forwarded-Proto': 'https',
    'Tailscale-Funnel-Request': '?1',
  });

  test("a visitor cannot get round a limit with another tunnel's headers", async () => {
    await start({ roomsPerMinute: 2 });
    const posing = (index) => ({
      'Cf-Connecting-Ip': `198.51.100.${index}`,
      'X-Real-Ip': `198.51.100.${index}`,
    });
    expect(await inTurn(3, (index) => ask('rooms', {}, funnelled(1, posing(index))))).toEqual([
      'ok',
      'ok',
      'too-many-rooms',
    ]);
    expect(await ask('rooms', {}, funnelled(2))).toBe('ok');
  });

  test("the game's own pages connect, and other sites' pages do not", async () => {
    await start();
    const room = await server.createRoom();
    const outcomeFor = async (sent) =>
      (await server.join(room, {}, { extraHeaders: funnelled(1, sent) })).outcome;
    expect([await outcomeFor({}), await outcomeFor({ Origin: 'https://other.example.ts.net' })]).toEqual([
      'welcome',
      'connect_error',
    ]);
  });

  test('metrics are private', async () => {
    await start();
    expect((await fetch(`${server.url}metrics`, { headers: funnelled(1) })).status).toBe(403);
  });
});

describe("an address invented for each request gets four addresses' share, and leaves the host alone", () => {
  test.each([
    ['too-many-guesses', 240, {}, 'rooms/find', { code: 'ZZZZZZ' }],
    ['too-many-rooms', 8, { roomsPerMinute: 2 }, 'rooms', {}],
    ['too-many-requests', 40, { readRate: 1 }, 'runs', { profile: newProfile() }],
  ])('%s', async (refusal, allowed, settings, path, body) => {
    await start(settings);
    expect((await inTurn(allowed + 1, (index) => ask(path, body, visitor(index)))).indexOf(refusal)).toBe(
      allowed,
    );
    expect(await ask(path, body)).not.toBe(refusal);
  });

  test('too-many-replays', async () => {
    await start({ replayMbPerAddress: 1 });
    const { replayBytes } = server.services.quotas;
    const keyOf = (headers) => addressKey(clientAddress(request('127.0.0.1', headers)));
    const isFullAfter = await inTurn(4, async (index) => {
      await replayBytes.record(keyOf({ 'x-forwarded-for': `203.0.113.${index}` }), 1e6);
      return replayBytes.isUsedUp(keyOf({ 'x-forwarded-for': '203.0.113.99' }));
    });
    expect([isFullAfter, await replayBytes.isUsedUp(keyOf({}))]).toEqual([
      [false, false, false, true],
      false,
    ]);
  });

  test('too-many-connections, which count again once closed', async () => {
    await start({ connectionsPerAddress: 2 });
    const room = await server.createRoom();
    const guests = await inTurn(9, (index) => joinAs(index, room));
    expect(guests.findIndex(({ outcome }) => outcome === 'too-many-connections')).toBe(8);
    guests[0].socket.disconnect();
    await until(() => server.io.engine.clientsCount === 7);
    expect([(await joinAs(9, room)).outcome, (await server.join(room)).outcome]).toEqual([
      'welcome',
      'welcome',
    ]);
  });

  test('too-fast', async () => {
    await start({ messageRate: 6 });
    const rooms = await inTurn(9, () => server.createRoom());
    const outcomes = await inTurn(134, async (index) => {
      const guest = await joinAs(index, rooms[index % 9]);
      guest.send({ type: 'emote', emote: 0 });
      return (await guest.next('emote', 'refused')).error;
    });
    expect(outcomes.indexOf('too-fast')).toBe(133);
  });

  test('too-many-seats', async () => {
    await start({ seatsPerAddress: 2 });
    const room = await server.createRoom();
    expect(
      (await inTurn(9, async (index) => (await joinAs(index, room)).outcome)).indexOf('too-many-seats'),
    ).toBe(8);
    expect((await server.join(room)).outcome).toBe('welcome');
  });

  async function startRaceAs(headers, settings) {
    const room = await post(server.url, 'api/rooms', JSON.stringify({ settings }), headers);
    const host = await server.join(room, {}, { extraHeaders: headers });
    host.send(START);
    return (await host.next('snapshot', 'refused')).error ?? 'ok';
  }

  test('too-many-bots', async () => {
    await start({ botsPerAddress: 2 });
    const settings = { customMaze: CORRIDOR, rivals: ['easy', 'easy'] };
    expect((await inTurn(5, (index) => startRaceAs(visitor(index), settings))).indexOf('too-many-bots')).toBe(
      4,
    );
    expect(await startRaceAs({}, settings)).toBe('ok');
  });
});

test('a busy process starts no more races for a tunnel that keeps it busy, under any address', () => {
  const workload = new Workload(() => 100, 0.3);
  const roomOf = (address) => ({ opener: addressKey(address), phase: { name: 'lobby' } });
  for (const index of range(40)) workload.charge(roomOf(`tunnel 203.0.113.${index}`), 0);
  expect(() => workload.admit(roomOf('tunnel 203.0.113.99'))).toThrow('too-many-bots');
  expect(() => workload.admit(roomOf('192.168.1.5'))).not.toThrow();
});

describe('a request', () => {
  test('names its own address only from this machine', () => {
    const from = (peer) => clientAddress(request(peer, { 'x-forwarded-for': '203.0.113.1' }));
    expect(['::1', '::ffff:127.0.0.1'].map(from)).toEqual(range(2).map(() => 'tunnel 203.0.113.1'));
    expect(['192.168.1.5', '198.51.100.7'].map(from)).toEqual(['192.168.1.5', '198.51.100.7']);
  });

  test('may read metrics only from a private network', () => {
    const peers = [
      '::1',
      '::ffff:172.18.0.4',
      'fd00::2',
      '100.64.0.9',
      '198.51.100.7',
      '2001:db8::1',
      undefined,
    ];
    expect(peers.filter((peer) => isFromPrivateNetwork(request(peer)))).toEqual(peers.slice(0, 4));
    expect(isFromPrivateNetwork(request('10.0.0.1', { 'x-forwarded-for': '10.0.0.2' }))).toBe(false);
  });
});
