import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadRoom, packRoom } from '../../../server/cluster/directory.js';
import { keptRoomOf } from '../../../server/engine/checkpoints/kept-room.js';
import { isKeptCode } from '../../../server/room-codes.js';
import { readKeptRoom, writeKeptRoom } from '../../../server/store/kept-rooms.js';
import { playerOf } from '../../../server/store/players.js';
import { DAY_MS, dayOf } from '../../../shared/base/days.js';
import { range } from '../../../shared/base/lists.js';
import FINISHED_CUP from '../../fixtures/b0de1c0/finished-cup.json' with { type: 'json' };
import { ask, closeTabs, enterAs, letClose, list, playEvening, runRound } from './evening.js';
import { dailyRecord, fillKeptRooms } from './records.js';
import { newProfile, startTestServer, until } from './server.js';

const change = (tab, name, rest) => tab.send({ type: 'group', change: { name, ...rest } });
const stranger = () => ({ name: 'Stranger', profile: newProfile() });
const from = (address) => ({ 'X-Forwarded-For': address });

/** The same tests for either database. `freshLocation` gives an empty one. */
export function testKeptRooms(freshLocation, explain) {
  let location, servers, dateMs;
  beforeEach(async () => void ([location, servers, dateMs] = [await freshLocation(), [], 1.9e12]));
  afterEach(() => Promise.all(servers.map((server) => server.close())));

  async function start(settings = {}) {
    const server = await startTestServer({ ...location, ...settings }, { dateMs: () => dateMs });
    servers.push(server);
    return { ...server, db: await server.services.archive.store.database() };
  }

  async function restart(days, settings) {
    await servers.pop().close();
    dateMs += days * DAY_MS;
    const server = await start(settings);
    await server.services.retention.enforce();
    await until(
      async () => (await server.db.selectFrom('checkpoints').select('code').execute()).length === 0,
    );
    return server;
  }

  test('a room is kept for 180 days from its last use, and its cup for as long from its end', async () => {
    let server = await start();
    const { address, ann, bo } = await playEvening(server);
    const [{ id }] = ann.room.group.cups;
    await closeTabs(server, address, ann, bo);
    expect(server.manager.rooms.size).toBe(0);

    server = await restart(179.9);
    const back = await enterAs(server, address, bo);
    expect(back.room.group).toEqual(ann.room.group);
    const cup = () => fetch(`${server.url}api/cups/${id}`).then((response) => response.json());
    expect(await cup()).toMatchObject({ standings: [{ entrant: { name: 'Bo' } }, {}], replayIds: [] });
    await closeTabs(server, address, back);

    server = await restart(179.9);
    expect([await list(server, 'api/rooms/mine', ann.profile), await cup()]).toMatchObject([
      [{ code: address.code, holders: ['Bo'], regularCount: 2 }],
      { error: 'no-such-cup' },
    ]);
    // Neither a look at the list nor a stranger's knock is a use.
    await enterAs(server, address, stranger());
    server = await restart(0.2);
    expect((await enterAs(server, address, bo)).outcome).toBe('no-such-room');
    expect(await server.db.selectFrom('regulars').selectAll().execute()).toEqual([]);
  });

  test('a room whose seats were still waiting when its server stopped is kept too', async () => {
    const { address, ann, bo } = await playEvening(await start());
    change(ann, 'rename', { to: `'; -- <b>名` });
    await until(() => bo.room.group.name);
    expect((await enterAs(await restart(8), address, bo)).room.group).toEqual(bo.room.group);
  });

  test('a room that release b0de1c0 left open is kept, though nobody comes back for eight days', async () => {
    const { code, savedMs, champion, handicaps, roundsWon } = FINISHED_CUP;
    dateMs = savedMs;
    const checkpoint = readFileSync('test/fixtures/b0de1c0/finished-cup.bin');
    await (
      await start()
    ).db
      .insertInto('checkpoints')
      .values({ code, saved_ms: savedMs, checkpoint, owner: 'gone' })
      .execute();
    const server = await restart(8);
    const tabs = [];
    for (const name of ['Cy', 'Bo', 'Ann'])
      tabs.push(await enterAs(server, { code }, { name, profile: name[0].toLowerCase().repeat(32) }));
    const { group, format, hostId } = tabs[2].room;
    expect([hostId, group.cups[0].champions[0].name]).toEqual([tabs[2].id, champion]);
    expect(Object.fromEntries(tabs.map(({ name, id }) => [name, format.handicaps[id].keys]))).toEqual(
      handicaps,
    );
    expect(Object.fromEntries(group.regulars.map((each) => [each.name, each.roundsWon]))).toEqual(roundsWon);
  });

  test('a stranger learns no name from a closed room, by any route, and does not open it', async () => {
    const server = await start();
    const { address, ann, bo } = await playEvening(server);
    await closeTabs(server, address, ann, bo);
    const { code } = address;
    const visitor = await enterAs(server, address, stranger());
    const learned = [
      visitor.heard,
      await ask(server, 'api/rooms/find', { code }),
      await ask(server, 'api/rooms/daily', { code, profile: visitor.profile }),
      await list(server, 'api/rooms/mine', visitor.profile),
    ];
    expect([visitor.outcome, server.manager.rooms.size]).toEqual(['nobody-here', 0]);
    expect(JSON.stringify(learned)).not.toMatch(/Ann|Bo|p[12]/);
  });

  test.for([1, 2])('regulars who open it at once, through %i servers, get one room', async (count) => {
    const first = await start();
    const { address, ann, bo } = await playEvening(first);
    await closeTabs(first, address, ann, bo);
    const both = [first, count === 1 ? first : await start()];
    const tabs = await Promise.all([ann, bo].map((each, index) => enterAs(both[index], address, each)));
    const holders = [...new Set(both)].filter(({ manager }) => manager.rooms.size > 0);
    expect(holders).toHaveLength(1);
    const outcomes = tabs.map(({ outcome }) => String(outcome)).toSorted();
    expect(outcomes).toEqual([count === 1 ? 'welcome' : 'moving', 'welcome']);
    expect(holders[0].manager.rooms.get(address.code).members).toHaveLength(3 - count);
  });

  test('a new code takes the seats and scores along, shuts the old link, and is on the front page', async () => {
    const server = await start();
    const { address, ann, bo } = await playEvening(server);
    change(ann, 'new-code');
    change(ann, 'new-code');
    const { code } = await bo.next('new-code');
    const back = await enterAs(server, { code }, bo);
    expect(back.room).toMatchObject({ code, scores: bo.room.scores, group: bo.room.group, hostId: ann.id });
    expect([...server.manager.rooms.keys()]).toEqual([code]);
    const later = await restart(8);
    expect(await list(later, 'api/rooms/mine', ann.profile)).toMatchObject([{ code }]);
    expect((await enterAs(later, address, bo)).outcome).toBe('no-such-room');
    expect((await enterAs(later, { code }, bo)).outcome).toBe('welcome');
  });

  test.for([
    ['its host deletes', ({ ann }) => change(ann, 'delete')],
    ['everyone leaves for good', ({ ann, bo }) => [ann, bo].forEach((tab) => change(tab, 'leave'))],
  ])('a room that %s is gone, and an older copy does not bring it back', async ([, act]) => {
    const server = await start();
    const evening = await playEvening(server);
    const { address, ann } = evening;
    const older = await readKeptRoom(server.db, address.code);
    const room = server.manager.rooms.get(address.code);
    act(evening);
    await until(() => room.members.length === 0);
    await letClose(server, address);
    expect(server.manager.rooms.size).toBe(0);
    await writeKeptRoom(server.db, older, { base: older.revision, nowMs: dateMs, limit: 10, spareCode: '' });
    expect(await list(server, 'api/rooms/mine', ann.profile)).toEqual([]);
    expect((await enterAs(server, address, ann)).outcome).toBe('no-such-room');
    expect(JSON.stringify(await server.db.selectFrom('kept_rooms').selectAll().execute())).not.toContain(
      'Ann',
    );
    expect(await (await restart(3)).db.selectFrom('kept_rooms').selectAll().execute()).toEqual([]);
  });

  test('a checkpoint that is older than the kept room gives way to it', async () => {
    const server = await start();
    const { address, ann, bo } = await playEvening(server);
    const older = packRoom(server.manager.rooms.get(address.code), false);
    for (const _ of range(2)) await runRound(server, address, ann, [ann, bo]);
    await closeTabs(server, address, ann, bo);
    loadRoom(server.manager, older);
    expect((await (await enterAs(server, address, bo)).next('closed')).reason).toBe('moving');
    await until(
      async () => (await server.db.selectFrom('checkpoints').select('code').execute()).length === 0,
    );
    expect((await enterAs(server, address, bo)).room.group.cups).toHaveLength(2);
  });

  test('a change is stored though the clock has been set back', async () => {
    const server = await start();
    const { address, ann } = await playEvening(server);
    dateMs -= DAY_MS;
    change(ann, 'rename', { to: 'Fridays' });
    await until(async () => (await readKeptRoom(server.db, address.code)).room.group.name === 'Fridays');
  });

  test("an address past its share has its new room turned down and told, and nobody's room makes way", async () => {
    const server = await start({ keptRoomsPerAddress: 2, trustProxy: 1 });
    const evenings = [];
    for (const address of ['1.1.1.1', '2.2.2.2', '2.2.2.2', '2.2.2.2', '3.3.3.3'])
      evenings.push(await playEvening(server, { rounds: 1, headers: from(address) }));
    const stored = () =>
      Promise.all(evenings.map(({ address }) => isKeptCode(server.services.archive.store, address.code)));
    expect(await stored()).toEqual([true, true, true, false, true]);
    const { ann } = evenings[3];
    await until(() => ann.room.group.isRefused);

    change(evenings[1].ann, 'delete');
    await evenings[1].bo.next('closed');
    await server.services.keeper.flush();
    await closeTabs(server, evenings[3].address, ann, evenings[3].bo);
    expect(await stored()).toEqual([true, false, true, true, true]);
  });

  test('addresses that a tunnel may have forged share four times that', async () => {
    const server = await start({ keptRoomsPerAddress: 1 });
    const kept = [];
    for (const index of range(5)) {
      const { address } = await playEvening(server, { rounds: 1, headers: from(`1.1.1.${index}`) });
      kept.push(await isKeptCode(server.services.archive.store, address.code));
    }
    expect(kept).toEqual([true, true, true, true, false]);
  });

  test("a room that got a kept room's code is stored under another, and replaces nothing", async () => {
    const server = await start();
    const [{ address }, other] = [await playEvening(server, { rounds: 1 }), await playEvening(server)];
    const before = await readKeptRoom(server.db, address.code);
    const room = server.manager.rooms.get(other.address.code);
    const copy = {
      id: 'new',
      revision: 1,
      code: address.code,
      opener: 'x',
      room: keptRoomOf(room, room.group),
    };
    await writeKeptRoom(server.db, copy, { base: 0, nowMs: dateMs, limit: 10, spareCode: 'ZZZZZZ' });
    expect(await readKeptRoom(server.db, address.code)).toEqual(before);
    expect(await readKeptRoom(server.db, 'ZZZZZZ')).toMatchObject({ id: 'new' });
  });

  test('a room is found through an index, and a server that starts loads none', async () => {
    await fillKeptRooms((await start()).db, 5000, dateMs);
    const { db, manager } = await restart(0);
    const plan = await sql`${sql.raw(explain)} select record from kept_rooms where code = 'BCFGHJ'`.execute(
      db,
    );
    expect(JSON.stringify(plan.rows)).toMatch(/USING INDEX|Index Scan/);
    expect(manager.rooms.size).toBe(0);
  });

  test("regulars see each other's times on today's daily race, and nobody else's", async () => {
    const server = await start();
    const { address, ann, bo } = await playEvening(server, { rounds: 1 });
    const { archive } = server.services;
    const { day } = await archive.todaysCourse();
    for (const [index, profile] of [bo.profile, newProfile()].entries())
      await archive.save(dailyRecord(`run-${index}`, playerOf(profile), 900 + index, day));
    const times = () => ask(server, 'api/rooms/daily', { code: address.code, profile: ann.profile });
    expect(await times()).toEqual({ status: 200, [bo.id]: 900 });
    dateMs += DAY_MS;
    expect([dayOf(dateMs) > day, await times()]).toEqual([true, { status: 200 }]);
  });

  test("a cup is in each racer's history, with a replay for each round", async () => {
    const server = await start();
    const { ann, bo } = await playEvening(server);
    const [[won], [lost]] = [
      await list(server, 'api/cups', bo.profile),
      await list(server, 'api/cups', ann.profile),
    ];
    expect([won, lost]).toMatchObject([
      { id: ann.room.group.cups[0].id, place: 1, hasWon: true, racerCount: 2 },
      { id: won.id, place: 2, hasWon: false },
    ]);
    const cup = await server.services.archive.cup(won.id);
    expect(new Set(cup.replayIds)).toEqual(new Set(won.replayIds));
    expect(cup.replayIds).toHaveLength(2);
  });

  test('a new secret has all that the old one had, in an open room too, and the old one has nothing', async () => {
    const server = await start();
    const { address, ann } = await playEvening(server);
    const secrets = [ann.profile, newProfile(), newProfile()];
    const replace = async (old, next) =>
      (await ask(server, 'api/profile/replace', { profile: old, next })).error ?? 'ok';
    // The second is the same request again, as after a lost answer.
    const outcomes = [];
    for (const [old, next] of [
      secrets,
      secrets,
      secrets.slice(1),
      [secrets[0], newProfile()],
      [secrets[2], secrets[0]],
      [secrets[2], secrets[2]],
    ])
      outcomes.push(await replace(old, next));
    expect(outcomes).toEqual(['ok', 'ok', 'ok', 'profile-replaced', 'bad-message', 'bad-message']);

    ann.socket.disconnect();
    const other = await start();
    for (const profile of secrets.slice(0, 2)) {
      expect((await enterAs(server, address, { ...ann, profile })).outcome).toBe('profile-replaced');
      for (const path of ['api/runs', 'api/cups', 'api/board', 'api/rooms/mine', 'api/replays/any'])
        expect(await ask(other, path, { profile })).toEqual({ status: 403, error: 'profile-replaced' });
    }
    expect((await enterAs(server, address, { ...ann, profile: secrets[2] })).id).toBe(ann.id);
    const lists = ['api/runs', 'api/cups', 'api/rooms/mine'].map((path) => list(other, path, secrets[2]));
    expect((await Promise.all(lists)).map(({ length }) => length)).toEqual([2, 1, 1]);
  });

  test("whoever sits in a room on an old secret loses the seat to its owner, and the seat's token is no use", async () => {
    const server = await start();
    const { address, ann: intruder } = await playEvening(server);
    const next = newProfile();
    await ask(server, 'api/profile/replace', { profile: intruder.profile, next });
    const withToken = () => server.join(address, { seat: intruder.greeting.seat });
    expect((await withToken()).greeting.id).not.toBe(intruder.id);
    const owner = await enterAs(server, address, { name: 'Ann', profile: next });
    expect([owner.id, (await intruder.next('closed')).reason]).toEqual([intruder.id, 'profile-replaced']);
    expect((await withToken()).greeting.id).not.toBe(intruder.id);
  });

  test('of two replacements at once, one wins', async () => {
    const [both, profile] = [[await start(), await start()], newProfile()];
    const answers = await Promise.all(
      both.map((each) => ask(each, 'api/profile/replace', { profile, next: newProfile() })),
    );
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 403]));
  });

  test('no table holds a secret of a profile', async () => {
    const server = await start();
    const { address, ann, bo } = await playEvening(server);
    await server.services.directory.persist(server.manager.rooms.get(address.code));
    const rows = await Promise.all(
      ['checkpoints', 'kept_rooms', 'regulars', 'cups', 'cup_parts', 'runs'].map((table) =>
        server.db.selectFrom(table).selectAll().execute(),
      ),
    );
    const text = rows
      .flat()
      .flatMap(Object.values)
      .map((value) => (typeof value === 'object' ? Buffer.from(value ?? '') : value))
      .join();
    expect([ann.profile, bo.profile, playerOf(bo.profile)].map((each) => text.includes(each))).toEqual([
      false,
      false,
      true,
    ]);
  });
}
