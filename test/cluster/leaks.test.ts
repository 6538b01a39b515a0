import { getHeapCodeStatistics } from 'node:v8';
import { expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { linkOf } from '../support/levels.js';
import { collectGarbage } from '../support/server/garbage.js';
import { saveOutcome, startTestServer, until } from '../support/server/server.js';

const AT_ONCE = 50;
const settings = { customMaze: linkOf('S.......E', '.#######.', '........L'), rivals: ['normal'] };
const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;

async function raceAndLeave(server) {
  const guests = await Promise.all(
    range(AT_ONCE).map(async () => server.join(await server.createRoom(settings))),
  );
  for (const guest of guests) {
    guest.send({ type: 'start', sameMaze: false });
    guest.send({ type: 'act', tick: 1, action: 0 });
    guest.send({ type: 'ping', sentMs: 0 });
  }
  for (const guest of guests) await guest.next('pong');
  server.pass(9000);
  for (const guest of guests) {
    expect((await guest.next('results')).results.rows[0].finishTick).toBeGreaterThan(0);
    expect((await saveOutcome(guest)).name).toBe('saved');
    guest.send({ type: 'leave' });
  }
  for (const guest of guests) await guest.next('disconnect');
  // Each closes on its first frame after it has been stored.
  await until(() =>
    server.services.keeper.flush().then(() => (server.pass(100), server.manager.rooms.size === 0)),
  );
}

async function settledHeap(server, batches) {
  for (const _ of range(batches)) await raceAndLeave(server);
  await until(() => server.io.engine.clientsCount === 0);
  collectGarbage();
  collectGarbage();
  // V8 goes on compiling and recompiling hot code, which lives in the heap too.
  const code = getHeapCodeStatistics();
  return process.memoryUsage().heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size;
}

test('after 2,000 rooms are created, raced and left, nothing of them remains', async () => {
  const server = await startTestServer({ roomsPerMinute: 1e6, connectionsPerAddress: 1e6 });
  const idleTimers = timers();
  // The first rooms warm up connection pools and the database, which are not leaks.
  const before = await settledHeap(server, 10);
  const after = await settledHeap(server, 2000 / AT_ONCE);
  expect([
    server.manager.rooms.size,
    server.io.sockets.sockets.size,
    server.io.sockets.adapter.rooms.size,
  ]).toEqual([0, 0, 0]);
  await until(() => timers() <= idleTimers);
  // One room alone is over 5 KB, so a leak of rooms would be over 10 MB.
  expect(after - before).toBeLessThan(1_500_000);
  await server.close();
});
