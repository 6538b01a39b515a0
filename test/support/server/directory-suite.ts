import { setImmediate as nextTurn } from 'node:timers/promises';
import { serialize } from 'node:v8';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findRoom } from '../../../client/net/api.js';
import { claimRoom, readRoom, renewLease } from '../../../server/store/checkpoints.js';
import { range } from '../../../shared/base/lists.js';
import { outcomeOf, startTestServer, until } from './server.js';

const DAY_MS = 86_400_000;

/** Servers without Redis that share a database. The same tests for either kind. */
export function testSharedDatabase(freshLocation) {
  let location, servers, dateMs;
  beforeEach(async () => void ([location, servers, dateMs] = [await freshLocation(), [], 1e12]));
  afterEach(() => Promise.all(servers.map((server) => server.close())));

  /** Its date stands still, so to a server that is started later than its lease lasts it looks dead. */
  async function start(laterMs = 0, settings = {}) {
    const startMs = (dateMs += laterMs);
    const clock = { passedMs: 0 };
    const server = await startTestServer(
      { ...location, ...settings },
      { dateMs: () => startMs + clock.passedMs },
    );
    servers.push(server);
    return { ...server, clock, db: await server.services.archive.store.database() };
  }
  const stop = () => servers.pop().close();
  const find = (server, { code }, seat) => outcomeOf(findRoom(server.url, code, seat));
  const storedCodes = async ({ db }) =>
    (await db.selectFrom('checkpoints').select('code').execute()).map(({ code }) => code);

  async function openLockedRoom(server) {
    const address = await server.createRoom();
    const host = await server.join(address);
    host.send({ type: 'lock', locked: true });
    await until(() => server.manager.rooms.get(address.code).locked);
    await server.services.directory.persist(server.manager.rooms.get(address.code));
    return { address, host, seat: host.greeting.seat };
  }

  test("neither of two live servers takes the other's room, and it moves once its owner stops", async () => {
    const [second, first] = [await start(), await start()];
    const { address, seat } = await openLockedRoom(first);
    expect([await find(second, address), (await second.join(address, { seat })).outcome]).toEqual([
      'moving',
      'moving',
    ]);
    expect([first.manager.rooms.size, second.manager.rooms.size]).toEqual([1, 0]);
    await stop();
    expect((await second.join(address, { seat })).greeting).toMatchObject({ type: 'welcome', id: 'p1' });
    expect((await second.join(address)).outcome).toBe('room-locked');
  });

  test('once a lease has run out just one server gets the room, and the old owner gives it up on waking', async () => {
    const sleeper = await start();
    const { address, host, seat } = await openLockedRoom(sleeper);
    expect(await find(await start(7999), address)).toBe('moving');
    const heirs = [await start(1), await start()];
    const tabs = await Promise.all(heirs.map((heir) => heir.join(address, { seat })));
    expect(new Set(tabs.map(({ outcome }) => outcome))).toEqual(new Set(['moving', 'welcome']));

    sleeper.clock.passedMs = 8000;
    await host.next('closed');
    await until(() => sleeper.manager.rooms.size === 0);
    expect(await find(sleeper, address, seat)).toBe('moving');
  });

  test('a room is not taken from an owner that renews its lease at the last moment', async () => {
    const owner = await start();
    const { code } = await owner.createRoom();
    const seen = await readRoom(owner.db, code);
    await renewLease(owner.db, seen.owner, dateMs + 8000);
    expect(await claimRoom(owner.db, seen, 'another', dateMs + 8000)).toBeNull();
  });

  test.for([
    ['changes', ({ services, manager }, code) => services.directory.persist(manager.rooms.get(code))],
    ['is handed on', () => {}],
  ])('a database that goes back in time gets the newer copy when the room %s', async ([, act]) => {
    const first = await start();
    const address = await first.createRoom();
    const { seat } = (await first.join(address)).greeting;
    await stop();
    const second = await start();
    const older = await second.db.selectFrom('checkpoints').selectAll().executeTakeFirstOrThrow();
    const host = await second.join(address, { seat });
    host.send({ type: 'lock', locked: true });
    await until(() => second.manager.rooms.get(address.code).locked);
    await second.services.directory.persist(second.manager.rooms.get(address.code));

    await second.db
      .updateTable('checkpoints')
      .set({ ...older, checkpoint: new Uint8Array(older.checkpoint) })
      .execute();
    await act(second, address.code);
    expect(second.manager.rooms.size).toBe(1);
    await stop();
    expect((await (await start()).join(address)).outcome).toBe('room-locked');
  });

  test('a room that is over stays over', async () => {
    const first = await start();
    const { address, host } = await openLockedRoom(first);
    host.send({ type: 'leave' });
    await host.next('closed');
    expect(await find(first, address)).toBe('no-such-room');
    await until(async () => (await storedCodes(first)).length === 0);
    expect(await find(await start(60_000), address)).toBe('no-such-room');
  });

  test.for(['before', 'while'])('a closed room opens again %s its row is deleted', async (when) => {
    const server = await start();
    const { address, seat } = await openLockedRoom(server);
    const room = server.manager.rooms.get(address.code);
    const copy = structuredClone(room);
    server.manager.end(room, 'left');
    if (when === 'while') await nextTurn();
    expect(await server.services.directory.place(copy)).toMatchObject({ code: address.code });
    expect(await storedCodes(server)).toEqual([address.code]);
    expect((await server.join(address, { seat })).outcome).toBe('welcome');
  });

  test('more rooms than go in one write are all handed on, and wait a day for a server', async () => {
    const first = await start(0, { roomsPerMinute: 120 });
    const addresses = await Promise.all(range(120).map(() => first.createRoom()));
    await stop();
    const second = await start(DAY_MS - 1);
    expect(new Set(await Promise.all(addresses.map((address) => find(second, address))))).toEqual(
      new Set(['ok']),
    );
    const third = await start(2);
    await until(async () => (await storedCodes(third)).length === 0);
  });

  test('a room that a later release wrote is left for that release', async () => {
    const server = await start();
    const row = { code: 'BCFGHJ', saved_ms: dateMs, checkpoint: serialize({ version: 99 }) };
    await server.db.insertInto('checkpoints').values(row).execute();
    expect([await find(server, row), await storedCodes(server)]).toEqual(['no-such-room', [row.code]]);
  });

  test('a seat gets back into a stored room from an address that has guessed too often', async () => {
    const { address, seat } = await openLockedRoom(await start());
    await stop();
    const second = await start(0, { wrongCodesPerMinute: 1 });
    await find(second, { code: 'ZZZZZZ' });
    expect([await find(second, address), await find(second, address, 'not-a-seat'.repeat(2))]).toEqual(
      range(2).map(() => 'too-many-guesses'),
    );
    expect((await second.join(address, { seat })).outcome).toBe('welcome');
  });
}
