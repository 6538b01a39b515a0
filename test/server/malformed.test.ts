import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { EVENT } from '../../shared/protocol/messages.js';
import { LAST_ACTION } from '../../shared/race/commands.js';
import { CORRIDOR } from '../support/levels.js';
import { startTestServer } from '../support/server/server.js';

const TOTAL = 100_000;
const BATCH = 2000;

const wellFormed = fc.constantFrom(
  { type: 'act', tick: 5, action: 1 },
  { type: 'chat', text: 'hi' },
  { type: 'start', sameMaze: false, phaseId: 0 },
  { type: 'add-rival', skill: 'easy' },
  { type: 'configure', settings: { keys: 1 } },
  { type: 'kick', member: 'p1', ban: true },
  { type: 'appearance', name: 'A', look: { shape: 0, colour: 0 } },
  { type: 'follow', racer: 0, phaseId: 0 },
  { type: 'undo-swaps' },
  { type: 'configure', settings: { teams: 3 } },
  { type: 'leave' },
);
const anything = fc.jsonValue({ maxDepth: 2 });
const wrongValue = fc.oneof(
  fc.constant(null),
  fc.array(anything, { maxLength: 2 }),
  fc.integer({ max: -1 }),
  fc.constant({ length: 1e9 }),
);

/** Each is the arguments of one emit, and is wrong by construction. */
const malformed = fc.oneof(
  fc.constant([EVENT]),
  fc.tuple(
    fc.constant(EVENT),
    anything.filter((value) => typeof value?.type !== 'string'),
  ),
  fc.tuple(fc.constantFrom('error', 'message', '__proto__', 'act', '', 7), wellFormed),
  fc.tuple(
    fc.constant(EVENT),
    wellFormed,
    fc.oneof(
      anything,
      fc.constant(() => {}),
    ),
  ),
  fc
    .tuple(wellFormed, fc.constantFrom('racer2', 'position', 'constructor'), anything)
    .map(([request, key, value]) => [EVENT, { ...request, [key]: value }]),
  fc
    .tuple(wellFormed, fc.nat(), wrongValue)
    .map(([request, at, value]) => [
      EVENT,
      { ...request, [Object.keys(request)[at % Object.keys(request).length]]: value },
    ]),
  fc
    .oneof(fc.integer({ min: LAST_ACTION + 1 }), fc.constantFrom(0.5, 10))
    .map((action) => [EVENT, { type: 'act', tick: 1, action }]),
);

let server;
beforeAll(async () => void (server = await startTestServer({ messageRate: 1e6 })));
afterAll(() => server.close());

test('100,000 malformed messages each get a named error, while a race in another room ends rightly', async () => {
  const racer = await server.join(await server.createRoom({ customMaze: CORRIDOR }));
  racer.send({ type: 'start', sameMaze: false });
  await racer.next('snapshot');
  server.pass(2500);
  racer.send({ type: 'act', tick: 11, action: 0 });
  racer.send({ type: 'ping', sentMs: 0 });
  await racer.next('pong');

  const address = await server.createRoom();
  const senders = [await server.join(address), await server.join(address)];
  const before = structuredClone(server.manager.rooms.get(address.code));
  let named = 0;
  for (const seed of range(TOTAL / BATCH)) {
    const sender = senders[seed % 2];
    for (const args of fc.sample(malformed, { seed, numRuns: BATCH })) sender.socket.emit(...args);
    for (const _ of range(BATCH))
      named += Number((await sender.next('refused', 'disconnect')).error === 'bad-message');
    server.pass(200);
  }
  expect(named).toBe(TOTAL);
  expect(server.manager.rooms.get(address.code)).toEqual(before);
  expect((await racer.next('results')).results.rows).toMatchObject([{ place: 1, finishTick: 130 }]);
});

test.each([
  'garbage',
  '2{',
  '2[]',
  '2[null]',
  '51-["m",{"_placeholder":true,"num":9}]',
  '3999[]',
  '0/other,',
  '0"text"',
  Buffer.from([1, 2]),
])('the raw packet %j harms nobody else', async (packet) => {
  const address = await server.createRoom();
  const [bystander, sender] = [await server.join(address), await server.join(address)];
  sender.socket.io.engine.write(packet);
  sender.send({ type: 'ping', sentMs: 1 });
  await sender.next('pong', 'disconnect');
  bystander.send({ type: 'ping', sentMs: 2 });
  expect(await bystander.next('pong', 'disconnect')).toMatchObject({ sentMs: 2 });
});

test.each([{ code: null }, { profile: 7 }, { seat: 'p1' }, { look: [] }, { extra: 1 }, { build: null }])(
  'a hello with %j is refused by name',
  async (hello) => {
    expect((await server.join(await server.createRoom(), hello)).outcome).toBe('bad-message');
  },
);
