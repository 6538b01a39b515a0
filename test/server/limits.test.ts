import { afterEach, expect, test } from 'vitest';
import { callApi, findRoom } from '../../client/net/api.js';
import { addressKey } from '../../server/quotas.js';
import { PLAIN_TERMS } from '../../shared/formats/daily.js';
import { range } from '../../shared/base/lists.js';
import { CORRIDOR } from '../support/levels.js';
import { START } from '../support/party.js';
import {
  newProfile,
  outcomeOf,
  post,
  saveOutcome,
  startTestServer,
  until,
} from '../support/server/server.js';

let server;
const start = async (settings) => (server = await startTestServer(settings));
afterEach(() => server.close());

test('rooms in all, and rooms from one address', async () => {
  await start({ maxRooms: 2, roomsPerMinute: 3 });
  const outcomes = [];
  for (const _ of range(4)) outcomes.push(await outcomeOf(server.createRoom()));
  expect(outcomes).toEqual(['ok', 'ok', 'server-full', 'too-many-rooms']);
});

test('wrong codes, by request or by socket, though a seat still gets back in', async () => {
  await start({ wrongCodesPerMinute: 2 });
  const address = await server.createRoom();
  const { greeting } = await server.join(address);
  expect(await outcomeOf(findRoom(server.url, 'ZZZZZZ'))).toBe('no-such-room');
  expect((await server.join({ ...address, code: 'ZZZZZZ' })).outcome).toBe('no-such-room');
  expect(await outcomeOf(findRoom(server.url, address.code))).toBe('too-many-guesses');
  expect((await server.join(address)).outcome).toBe('too-many-guesses');
  expect((await server.join(address, { seat: greeting.seat })).outcome).toBe('welcome');
});

test('connections from one address, which count again once closed', async () => {
  await start({ connectionsPerAddress: 2 });
  const address = await server.createRoom();
  const [first] = [await server.join(address), await server.join(address)];
  expect((await server.join(address)).outcome).toBe('too-many-connections');
  first.socket.disconnect();
  await until(() => server.io.engine.clientsCount === 1);
  expect((await server.join(address)).outcome).toBe('welcome');
});

test('message rate, chat rate, message size and names', async () => {
  await start({ messageRate: 12 });
  const address = await server.createRoom();
  const [pinger, chatter, shouter] = [
    await server.join(address),
    await server.join(address),
    await server.join(address),
  ];
  for (const sentMs of range(61)) pinger.send({ type: 'ping', sentMs });
  expect(await pinger.next('refused')).toMatchObject({ error: 'too-fast' });
  expect(pinger.heard.filter(({ type }) => type === 'pong')).toHaveLength(60);
  for (const sentMs of range(200)) pinger.send({ type: 'ping', sentMs });
  expect(await pinger.next('closed')).toMatchObject({ reason: 'flooding' });

  for (const _ of range(4)) chatter.send({ type: 'chat', text: 'again' });
  expect(await chatter.next('refused')).toMatchObject({ error: 'too-fast' });
  shouter.send({ type: 'chat', text: 'a'.repeat(9000) });
  expect(await shouter.next('closed')).toMatchObject({ reason: 'too-large' });
  for (const name of ['a'.repeat(25), ' ', '\u200B'])
    expect((await server.join(address, { name })).outcome).toBe('bad-message');
});

test('bots for one address, across its rooms', async () => {
  await start({ botsPerAddress: 10 });
  const settings = { customMaze: CORRIDOR, rivals: range(6).map(() => 'easy') };
  const [first, second] = [
    await server.join(await server.createRoom(settings)),
    await server.join(await server.createRoom(settings)),
  ];
  const tryStart = async (guest) => {
    guest.send(START);
    const { error } = await guest.next('snapshot', 'refused');
    if (!error) await guest.next('change');
    return error ?? 'ok';
  };
  expect([await tryStart(first), await tryStart(first)]).toEqual(['ok', 'ok']);
  expect(await tryStart(second)).toBe('too-many-bots');
  server.pass(76_000);
  expect(await tryStart(second)).toBe('ok');
});

test('costly requests from all the connections of one address', async () => {
  await start({ messageRate: 6 });
  const address = await server.createRoom();
  const outcomes = [];
  for (const _ of range(34)) {
    const guest = await server.join(address);
    guest.send({ type: 'emote', emote: 0 });
    outcomes.push((await guest.next('emote', 'refused')).error);
  }
  expect(outcomes.indexOf('too-fast')).toBe(33);
});

test.each([
  [200, 50],
  [240, 60],
])(
  'messages from an address of %i connections, which spares its ordinary players',
  async (connectionsPerAddress, allowed) => {
    await start({ messageRate: 4, connectionsPerAddress });
    const address = await server.createRoom();
    async function send(count) {
      const guest = await server.join(address);
      for (const sentMs of range(count)) guest.send({ type: 'ping', sentMs });
      for (const _ of range(count)) {
        const { reason } = await guest.next('pong', 'closed');
        if (reason) return reason;
      }
      return 'ok';
    }
    const outcomes = [];
    for (const _ of range(allowed + 1)) outcomes.push(await send(20));
    expect([outcomes.indexOf('flooding'), await send(5)]).toEqual([allowed, 'ok']);
  },
);

test('seats from one address, held or left empty, though every seat still gets back in', async () => {
  await start({ trustProxy: 1 });
  const from = (ip) => ({ extraHeaders: { 'X-Forwarded-For': ip } });
  const outcomes = [];
  const rooms = await Promise.all(range(6).map(() => server.createRoom()));
  let last;
  for (const index of range(301)) {
    const guest = await server.join(rooms[index % 6], {}, from('203.0.113.1'));
    if (outcomes.push(guest.outcome) === 300) last = { room: rooms[index % 6], seat: guest.greeting.seat };
    guest.socket.disconnect();
  }
  expect(outcomes).toEqual([...range(300).map(() => 'welcome'), 'too-many-seats']);
  expect(await post(server.url, 'api/rooms', '{}', from('203.0.113.1').extraHeaders)).toMatchObject({
    status: 429,
    error: 'too-many-seats',
  });
  expect((await server.join(rooms[0], {}, from('203.0.113.2'))).outcome).toBe('welcome');

  const back = await server.join(last.room, { seat: last.seat }, from('203.0.113.1'));
  back.send({ type: 'leave' });
  expect([back.outcome, (await back.next('closed')).reason]).toEqual(['welcome', 'left']);
  expect((await server.join(rooms[0], {}, from('203.0.113.1'))).outcome).toBe('welcome');
});

test('seats in finished solo rooms give way, so a class can play stage after stage', async () => {
  await start({ seatsPerAddress: 3 });
  const [friends, racing] = [await server.createRoom(), await server.createRoom({}, { solo: true })];
  const codes = [];
  for (const stage of range(6)) {
    const address = [friends, racing][stage] ?? (await server.createRoom({}, { stage }));
    const pupil = await server.join(address);
    if (address === racing) await (pupil.send(START), pupil.next('snapshot'));
    pupil.socket.disconnect();
    await until(() => server.io.sockets.sockets.size === 0);
    server.pass(9000);
    codes.push(address.code);
  }
  expect([...server.manager.rooms.keys()]).toEqual([friends.code, racing.code, codes.at(-1)]);
});

test('replays from one address, which leaves its daily runs an allowance of their own', async () => {
  await start({ replayMbPerAddress: 1 });
  async function race(rest) {
    const { code, ...address } = await server.createRoom({ customMaze: CORRIDOR });
    Object.assign(server.manager.rooms.get(code), rest);
    const guest = await server.join({ code, ...address });
    guest.send(START);
    guest.send({ type: 'act', tick: 1, action: 0 });
    guest.send({ type: 'ping', sentMs: 0 });
    await guest.next('pong');
    server.pass(6000);
    const { name, reason } = await saveOutcome(guest);
    return reason ?? name;
  }
  await server.services.quotas.replayBytes.record(addressKey('127.0.0.1'), 999_999);
  const daily = { format: { name: 'daily', day: '9999-01-01', terms: PLAIN_TERMS }, isSolo: true };
  expect([await race(), await race(), await race(daily)]).toEqual(['saved', 'too-many-replays', 'saved']);
});

test.each([
  ['the board', 10, () => callApi(server.url, 'api/board', { profile: newProfile() })],
  ['a replay', 10, () => callApi(server.url, 'api/replays/none')],
  ['the way to a room', 15, ({ code }) => findRoom(server.url, code)],
])('requests for %s', async (_, allowance, ask) => {
  await start({ readRate: 1, connectionsPerAddress: 1 });
  const address = await server.createRoom();
  const outcomes = await Promise.all(range(allowance + 5).map(() => outcomeOf(ask(address))));
  expect(outcomes.filter((outcome) => outcome === 'too-many-requests')).toHaveLength(5);
});

test('coming back to one seat over and over', async () => {
  await start({ connectionsPerAddress: 3 });
  const address = await server.createRoom();
  const { seat } = (await server.join(address)).greeting;
  const outcomes = [];
  for (const _ of range(9)) outcomes.push((await server.join(address, { seat })).outcome);
  expect(outcomes.indexOf('too-many-requests')).toBe(8);
});

test('metrics count as reads, or with a token are private and never limited', async () => {
  const statuses = (headers) =>
    Promise.all(range(11).map(async () => (await fetch(`${server.url}metrics`, { headers })).status));
  await start({ readRate: 1 });
  expect((await statuses()).filter((status) => status !== 200)).toEqual([429]);
  await server.close();
  await start({ readRate: 1, metricsToken: 'sesame' });
  for (const [Authorization, status] of [
    ['', 401],
    ['Bearer sesam', 401],
    ['Bearer sesame', 200],
  ])
    expect(new Set(await statuses({ Authorization }))).toEqual(new Set([status]));
});

test('bad requests get a named error and no stack', async () => {
  await start();
  const answers = await Promise.all(
    ['{', 'null', '{"settings":{"keys":9}}', `"${'a'.repeat(9000)}"`].map((body) =>
      post(server.url, 'api/rooms', body),
    ),
  );
  expect(answers.map(({ status, error }) => [status, error])).toEqual([
    [400, 'bad-message'],
    [400, 'bad-message'],
    [400, 'bad-message'],
    [413, 'too-large'],
  ]);
});

test.each([
  [0, ['1.1.1.1', '2.2.2.2'], [201, 429]],
  [1, ['1.1.1.1', '2.2.2.2'], [201, 201]],
  [1, ['7.7.7.7, 1.1.1.1', '8.8.8.8, 1.1.1.1'], [201, 429]],
  [1, ['2001:db8::1', '2001:db8::2'], [201, 429]],
])('with %i trusted proxies, forwarded addresses %j get %j', async (trustProxy, forwarded, statuses) => {
  await start({ trustProxy, roomsPerMinute: 1 });
  const got = [];
  for (const address of forwarded)
    got.push((await post(server.url, 'api/rooms', '{}', { 'X-Forwarded-For': address })).status);
  expect(got).toEqual(statuses);
});
