import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { RETRY_FOR_MS } from '../../../server/saving.js';
import { readKeptRoom } from '../../../server/store/kept-rooms.js';
import { ask, closeTabs, enterAs, playEvening, runRound } from '../../support/server/evening.js';
import { testKeptRooms } from '../../support/server/kept-rooms-suite.js';
import { scratchFolder } from '../../support/server/process.js';
import { newProfile, startTestServer, until } from '../../support/server/server.js';

describe('SQLite', () => testKeptRooms(() => ({ dataDir: scratchFolder() }), 'explain query plan'));

async function evening(onTestFinished, settings) {
  const server = await startTestServer(settings);
  onTestFinished(() => server.close());
  const db = await server.services.archive.store.database();
  return { server, db, ...(await playEvening(server)) };
}

describe('while the database cannot be written to', () => {
  async function renamedAndLeft(onTestFinished) {
    const { server, db, address, ann, bo } = await evening(onTestFinished);
    await sql`pragma query_only = on`.execute(db);
    ann.send({ type: 'group', change: { name: 'rename', to: 'Fridays' } });
    for (const tab of [ann, bo]) tab.send({ type: 'leave' });
    await until(() => server.manager.memberCount === 0);
    await server.services.keeper.flush();
    return { server, db, address };
  }

  test('an empty room stays open until its last change is stored', async ({ onTestFinished }) => {
    const { server, db, address } = await renamedAndLeft(onTestFinished);
    server.pass(RETRY_FOR_MS - 1000);
    expect(server.manager.rooms.size).toBe(1);
    await sql`pragma query_only = off`.execute(db);
    await server.services.keeper.flush();
    server.pass(500);
    expect(server.manager.rooms.size).toBe(0);
    expect((await readKeptRoom(db, address.code)).room.group.name).toBe('Fridays');
  });

  test('but not for ever, and what was stored before is still there', async ({ onTestFinished }) => {
    const { server, db, address } = await renamedAndLeft(onTestFinished);
    server.pass(RETRY_FOR_MS + 1000);
    expect(server.manager.rooms.size).toBe(0);
    expect((await readKeptRoom(db, address.code)).room.group.cups).toHaveLength(1);
  });

  test('a new code is refused, and the room goes on under its old one', async ({ onTestFinished }) => {
    const { server, db, address, ann } = await evening(onTestFinished);
    await sql`pragma query_only = on`.execute(db);
    ann.send({ type: 'group', change: { name: 'new-code' } });
    expect((await ann.next('refused', 'new-code')).error).toBe('unavailable');
    expect([...server.manager.rooms.keys()]).toEqual([address.code]);
    await sql`pragma query_only = off`.execute(db);
  });
});

test('a server that lost a room during an outage does not store its own copy afterwards', async ({
  onTestFinished,
}) => {
  const dataDir = scratchFolder();
  const { server: first, db, address, ann, bo } = await evening(onTestFinished, { dataDir });
  await sql`pragma query_only = on`.execute(db);
  ann.send({ type: 'group', change: { name: 'rename', to: 'Stale' } });
  await until(() => bo.room.group.name);

  const second = await startTestServer({ dataDir });
  onTestFinished(() => second.close());
  second.skipDate(60_000);
  const tabs = [await enterAs(second, address, ann), await enterAs(second, address, bo)];
  for (const _ of [1, 2]) await runRound(second, address, tabs[0], tabs);
  await second.services.keeper.flush();

  first.skipDate(3_600_000);
  await first.services.keeper.flush();
  await sql`pragma query_only = off`.execute(db);
  await first.services.keeper.flush();
  await until(() => first.manager.rooms.size === 0);
  expect((await readKeptRoom(db, address.code)).room.group).toMatchObject({ name: null, cups: [{}, {}] });
});

test('a replaced secret stays shut out while the database cannot be read', async ({ onTestFinished }) => {
  const { server, db, address, ann } = await evening(onTestFinished);
  const next = newProfile();
  await ask(server, 'api/profile/replace', { profile: ann.profile, next });
  ann.socket.disconnect();
  await db.schema.dropTable('secrets').execute();
  expect((await enterAs(server, address, ann)).outcome).toBe('profile-replaced');
  expect((await enterAs(server, address, { ...ann, profile: next })).id).toBe(ann.id);
});

test('a seat in a closed room is known to be lost, and giving it up does not open the room', async ({
  onTestFinished,
}) => {
  const { server, address, ann, bo } = await evening(onTestFinished);
  await closeTabs(server, address, ann, bo);
  const { seat } = ann.greeting;
  expect(await ask(server, 'api/rooms/find', { code: address.code, seat })).toMatchObject({
    isSeatLost: true,
  });
  const leaver = await server.join(address, { profile: ann.profile, seat, isLeaving: true });
  expect([leaver.outcome, server.manager.rooms.size]).toEqual(['left', 0]);
});

test("a cup's link unfolds with its champion's name as text, and no code", async ({ onTestFinished }) => {
  const server = await startTestServer(
    {},
    {
      pages: () => ({ build: 'test', router: (_, response) => response.send(response.locals.preview) }),
    },
  );
  onTestFinished(() => server.close());
  const { address, ann, bo } = await playEvening(server);
  ann.send({ type: 'group', change: { name: 'rename', to: '"><b>' } });
  bo.send({ type: 'appearance', name: '<Bo>', look: { shape: 1, colour: 1 } });
  await until(() => ann.room.group.name && ann.room.group.regulars[1].name === '<Bo>');
  for (const _ of [1, 2]) await runRound(server, address, ann, [bo, ann]);
  const preview = (path) => fetch(server.url + path).then((response) => response.text());
  const tags = await preview(`cup/${ann.room.group.cups[0].id}).`);
  expect(tags).toContain('"og:title" content="&lt;Bo&gt; won the cup"');
  expect(tags).toContain('"og:description" content="&quot;&gt;&lt;b&gt;: ');
  expect(tags).not.toContain(address.code);
  expect(await preview('cup/unknown')).toContain('content="A Mazerush cup"');
  expect(await preview(`r/${address.code}`)).not.toMatch(/Bo|Ann|&lt;/);
});
