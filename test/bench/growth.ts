import assert from 'node:assert/strict';
import { readKeptRoom } from '../../server/store/kept-rooms.js';
import { Store } from '../../server/store/store.js';
import { range } from '../../shared/base/lists.js';
import { countingSecrets } from '../support/local-engine.js';
import { ask, closeTabs, enterAs, playEvening } from '../support/server/evening.js';
import { collectGarbage } from '../support/server/garbage.js';
import { scratchFolder } from '../support/server/process.js';
import { archiveOn, dailyRecord, fillBoard, fillKeptRooms, NOON_MS } from '../support/server/records.js';
import { startTestServer } from '../support/server/server.js';
import { costOfReading, costsByForm } from './reading-cost.js';
import { benchFlags, median, report, round } from './report.js';

const flags = benchFlags(
  { file: '', sides: '1023,2047,4095', rooms: '1000,100000', openings: 200 },
  { sides: '255', rooms: '10,100', openings: 3 },
);

async function medianMs(times, work) {
  const samples = [];
  for (const _ of range(times)) {
    const startMs = performance.now();
    await work();
    samples.push(performance.now() - startMs);
  }
  return median(samples);
}

/** Reading the board as its slowest player, whose rank takes the most counting. */
async function boardMs(entries) {
  const archive = archiveOn(new Store({ dataDir: scratchFolder() }), () => NOON_MS, countingSecrets(0));
  const { day } = await archive.todaysCourse();
  await fillBoard(await archive.store.database(), day, entries);
  await archive.save(dailyRecord('last', 'slowest', 9000));
  await medianMs(300, () => archive.board('slowest'));
  const ms = await medianMs(300, () => archive.board('slowest'));
  await archive.close();
  return round(ms);
}

/** One server, with this many other rooms kept beside a real one. */
async function keptRoomAmong(count) {
  const dataDir = scratchFolder();
  const first = await startTestServer({ dataDir });
  const { address, ann, bo } = await playEvening(first);
  await closeTabs(first, address, ann, bo);
  const db = await first.services.archive.store.database();
  const { room } = await readKeptRoom(db, address.code);
  await fillKeptRooms(db, count - 1, Date.now(), JSON.stringify(room));
  await first.close();

  collectGarbage();
  const heapBefore = process.memoryUsage().heapUsed;
  const server = await startTestServer({ dataDir, roomsPerMinute: 1e6, connectionsPerAddress: 1e5 });
  await server.services.retention.enforce();
  collectGarbage();
  const heapMb = round((process.memoryUsage().heapUsed - heapBefore) / 1e6);
  /** From asking the way to hearing of the room. It is then left, and closes. */
  async function openMs() {
    const startMs = performance.now();
    await ask(server, 'api/rooms/find', { code: address.code });
    const tab = await enterAs(server, address, bo);
    const ms = performance.now() - startMs;
    assert.equal(tab.room.group.cups.length, 1);
    await closeTabs(server, address, tab);
    return ms;
  }
  return { server, heapMb, openMs, samples: [] };
}

/** The two take turns, so that the machine's moods fall on both. */
async function keptRooms() {
  const stores = [];
  for (const count of flags.rooms.split(',')) stores.push(await keptRoomAmong(Number(count)));
  for (const _ of range(flags.openings)) for (const store of stores) store.samples.push(await store.openMs());
  await Promise.all(stores.map(({ server }) => server.close()));
  const [fewMs, manyMs] = stores.map(({ samples }) => round(median(samples)));
  const [fewHeapMb, manyHeapMb] = stores.map(({ heapMb }) => heapMb);
  return { fewMs, manyMs, ratio: round(manyMs / fewMs), fewHeapMb, manyHeapMb };
}

if (flags.file) console.log(JSON.stringify(await costOfReading(flags.file)));
else {
  const board = { ms10k: await boardMs(10_000), ms100k: await boardMs(100_000) };
  const reader = await costsByForm(flags.sides.split(',').map(Number));
  const rooms = await keptRooms();
  report(
    flags,
    { board, rooms, reader },
    { ...board, ratio: round(board.ms100k / board.ms10k) },
    rooms,
    reader,
  );
}
