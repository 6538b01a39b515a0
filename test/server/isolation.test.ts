import { afterEach, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { CORRIDOR } from '../support/levels.js';
import { START } from '../support/party.js';
import { newProfile, startTestServer } from '../support/server/server.js';

let server;
const start = async (settings) => (server = await startTestServer(settings));
afterEach(() => server.close());

test('an exception ends its own room with a message, and no other, and the log holds no token', async () => {
  await start();
  const addresses = [
    await server.createRoom({ customMaze: CORRIDOR }),
    await server.createRoom({ customMaze: CORRIDOR }),
  ];
  const profile = newProfile();
  const [unlucky, lucky] = [await server.join(addresses[0], { profile }), await server.join(addresses[1])];
  for (const guest of [unlucky, lucky]) guest.send(START);
  for (const guest of [unlucky, lucky]) await guest.next('snapshot');
  server.manager.rooms.get(addresses[0].code).phase.race.state = null;
  server.pass(72_000);
  expect(await unlucky.next('closed')).toMatchObject({ reason: 'room-failed' });
  expect((await lucky.next('results')).results.rows).toHaveLength(1);
  expect([...server.manager.rooms.keys()]).toEqual([addresses[1].code]);
  expect(server.logs.map((line) => JSON.parse(line).msg)).toContain('room failed');
  expect(server.logs.join()).not.toMatch(new RegExp(`${profile}|${unlucky.greeting.seat}`));
});

test('a reader that stops reading is dropped, and keeps its seat', async () => {
  await start({ messageRate: 1e6 });
  const address = await server.createRoom();
  const [talker, sleeper] = [await server.join(address), await server.join(address)];
  sleeper.socket.io.engine.transport.ws.pause();
  const { members } = server.manager.rooms.get(address.code);
  for (let batch = 0; batch < 2000 && members[1].connection !== null; batch++) {
    for (const _ of range(100)) talker.send({ type: 'chat', text: '語'.repeat(240) });
    for (const _ of range(100)) await talker.next('chat');
  }
  expect(members.map(({ connection }) => connection !== null)).toEqual([true, false]);
  sleeper.socket.io.engine.transport.ws.terminate();
});
