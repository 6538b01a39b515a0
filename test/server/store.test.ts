import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { DummyDriver, Kysely, sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { callApi } from '../../client/net/api.js';
import { Playback } from '../../client/picture/playback.js';
import { playerOf } from '../../server/store/players.js';
import { MIGRATIONS } from '../../server/store/schema.js';
import { sqliteDialect } from '../../server/store/sqlite-dialect.js';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { Store } from '../../server/store/store.js';
import { range } from '../../shared/base/lists.js';
import { drawArt } from '../../shared/maze/export.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { hold, RELEASE } from '../../shared/race/commands.js';
import { RELEASED } from '../support/fixtures.js';
import { testSharedDatabase } from '../support/server/directory-suite.js';
import { CORRIDOR } from '../support/levels.js';
import { countingSecrets } from '../support/local-engine.js';
import { CODE, Party } from '../support/party.js';
import { eventually } from '../support/players.js';
import { CLI, scratchFolder } from '../support/server/process.js';
import { archiveOn, NOON_MS } from '../support/server/records.js';
import { newProfile, post, saveOutcome, startTestServer } from '../support/server/server.js';
import { testStore } from '../support/server/store-suite.js';

const freshLocation = () => ({ dataDir: scratchFolder() });
describe('SQLite', () => testStore(freshLocation, 'explain query plan'));
describe('servers that share a data folder', () => testSharedDatabase(freshLocation));

test('a migration only adds to the database, so the release before still runs on it', async () => {
  const statements = [];
  const dialect = Object.assign(sqliteDialect(''), { createDriver: () => new DummyDriver() });
  const db = new Kysely({ dialect, log: ({ query }) => void statements.push(query.sql) });
  for (const migration of Object.values(MIGRATIONS)) await migration.up(db);
  const harmless = /^(create (table|index) |alter table "\w+" add column "\w+" \w+( default .+)?$)/;
  expect(statements.length).toBeGreaterThan(10);
  expect(statements.filter((statement) => !harmless.test(statement))).toEqual([]);
});

async function raceCorridor(server) {
  const client = await server.join(await server.createRoom({ customMaze: CORRIDOR }));
  client.send({ type: 'start', sameMaze: false });
  client.send({ type: 'act', tick: 1, action: 0 });
  client.send({ type: 'ping', sentMs: 0 });
  await client.next('pong');
  server.pass(6000);
  expect((await client.next('results')).results.rows[0].finishTick).toBe(120);
  return saveOutcome(client);
}

describe('replays', () => {
  const party = new Party();
  const guests = range(8).map((index) => party.join({ roundTripMs: index * 40, jitterMs: 30 }));
  // As on a keyboard: every turn is a press and a release.
  for (const { session } of guests)
    session.act = (action, act = Object.getPrototypeOf(session).act) =>
      [hold(action % 4), RELEASE].forEach((each) => act.call(session, each));
  const { rows } = party.race(guests[0], guests);
  const [{ file }] = party.records;
  const text = JSON.stringify(file);

  test('of a default 8-racer race are under 10 KB stored, and say nothing of the room', () => {
    expect(gzipSync(text).length).toBeLessThan(10_000);
    expect(text).not.toMatch(new RegExp(`${CODE}|profile|secret`));
  });

  test('give exactly the recorded results, however the viewer seeks', () => {
    const playback = new Playback(parseReplay(text));
    const middle = playback.stateAt(777);
    const { racers } = playback.stateAt(file.endTick);
    expect(rows.map(({ racer }) => racers[racer])).toMatchObject(
      rows.map(({ finishTick, catches, steps }) => ({ finishTick, catches, steps })),
    );
    expect(playback.stateAt(777)).toEqual(middle);
  });

  test.each([
    ['not-a-replay', text.slice(0, 500)],
    ['not-a-replay', '[]'],
    ['too-new', JSON.stringify({ ...file, format: 3 })],
    ['damaged', JSON.stringify({ ...file, commands: file.commands.slice(0, 900) })],
    ['damaged', JSON.stringify({ ...file, endTick: 1e9 })],
    ['damaged', JSON.stringify({ ...file, racers: file.racers.slice(1) })],
    ['damaged', JSON.stringify({ ...file, results: file.results.map((row) => ({ ...row, finishTick: 1 })) })],
  ])('are refused when %s', (cause, bad) => expect(() => parseReplay(bad)).toThrow(cause));
});

describe('what format 1 stored', () => {
  test('a replay runs true, and a maze link opens', () => {
    const { results } = parseReplay(readFileSync('test/fixtures/replay-1.json', 'utf8'));
    expect(results.map(({ finishTick, catches }) => [finishTick, catches])).toEqual([
      [1555, 0],
      [1819, 1],
      [null, 1],
      [null, 1],
    ]);
    expect(drawArt(decodeLayout('1.DEACILBDBHUQA'))).toBe('S.#K\n#..L\nE#.E');
  });

  test('a database opens whole, and an operator can remove its entry', async () => {
    const dataDir = scratchFolder();
    copyFileSync(`${RELEASED}/database.sqlite`, join(dataDir, SQLITE_FILE));
    const archive = archiveOn(new Store({ dataDir }), () => NOON_MS, countingSecrets(0));
    const { mine, maze } = await archive.board(playerOf('fixture-profile-Bo'));
    expect(mine).toMatchObject({ rank: 2, name: 'Bo', ticks: 2347 });
    expect(parseReplay(String(gunzipSync(await archive.replay(mine.replayId)))).maze).toBe(maze);

    const remove = () =>
      spawnSync(
        process.execPath,
        [CLI, 'board', 'remove', `https://example.org/replay/${mine.replayId}`, '--data-dir', dataDir],
        { env: {} },
      ).status;
    expect([remove(), remove()]).toEqual([0, 1]);
    expect(await archive.board(playerOf('fixture-profile-Bo'))).toMatchObject({ total: 2, mine: null });
    await archive.close();
  });
});

describe('a database in trouble leaves the game playable, and the player is told', () => {
  test('when it is not a database', async () => {
    const dataDir = scratchFolder();
    writeFileSync(join(dataDir, SQLITE_FILE), 'not a database '.repeat(500));
    const server = await startTestServer({ dataDir });
    expect(await raceCorridor(server)).toEqual({ name: 'failed', reason: 'not-saved-yet' });
    await expect(server.createRoom({}, { daily: true })).rejects.toMatchObject({ reason: 'unavailable' });
    await expect(server.close()).rejects.toThrow('Restore the file from a backup');
  });

  test('when it is unreachable, and its password stays out of the log', async () => {
    const gone = await startTestServer();
    await gone.close();
    const server = await startTestServer({
      databaseUrl: `postgres://user:hunter2@127.0.0.1:${gone.port}/none`,
    });
    expect(await raceCorridor(server)).toEqual({ name: 'failed', reason: 'not-saved-yet' });
    expect(server.logs.join()).not.toContain('hunter2');
    await expect(server.close()).rejects.toThrow('Check that it is running');
  });

  test('when it can be read but not written, and a stored room waits', async () => {
    const dataDir = scratchFolder();
    const first = await startTestServer({ dataDir });
    const address = await first.createRoom();
    await first.close();
    const server = await startTestServer({ dataDir });
    const db = await server.services.archive.store.database();
    await sql`pragma query_only = on`.execute(db);
    expect((await server.join(address)).outcome).toBe('unavailable');
    await sql`pragma query_only = off`.execute(db);
    expect((await server.join(address)).outcome).toBe('welcome');
    await server.close();
    expect(server.logs.filter((line) => line.startsWith('Rooms are'))).toEqual([
      expect.stringContaining('readonly database'),
      'Rooms are being saved again.',
    ]);
    expect(server.logs.join()).not.toContain('stack');
  });

  test('when it is full, and saving resumes once there is room', async () => {
    const server = await startTestServer();
    const db = await server.services.archive.store.database();
    await sql`pragma max_page_count = 1`.execute(db);
    const fill = (index) =>
      db
        .insertInto('replays')
        .values({ id: `filler${index}`, saved_ms: Date.now(), gzipped: new Uint8Array(100) })
        .execute();
    await expect(Promise.all(range(200).map(fill))).rejects.toThrow('full');
    expect(await raceCorridor(server)).toEqual({ name: 'failed', reason: 'not-saved-yet' });
    await sql`pragma max_page_count = 1000000`.execute(db);
    const { id } = await raceCorridor(server);
    await eventually(() => db.selectFrom('checkpoints').select('code').execute()).toHaveLength(2);
    expect(await callApi(server.url, `api/replays/${id}`)).toMatchObject({ format: 2, endTick: 120 });
    const plain = await fetch(`${server.url}api/replays/${id}`, {
      headers: { 'Accept-Encoding': 'identity' },
    });
    expect([plain.headers.get('Content-Encoding'), (await plain.json()).endTick]).toEqual([null, 120]);
    await server.close();
  });
});

test("a daily room is on the day's maze, with settings that cannot be changed", async () => {
  const server = await startTestServer();
  const client = await server.join(await server.createRoom({ customMaze: CORRIDOR }, { daily: true }));
  const { maze, day } = await post(server.url, 'api/board', JSON.stringify({ profile: newProfile() }));
  expect((await client.next('room')).room).toMatchObject({
    format: { name: 'daily', day },
    settings: { maxRacers: 1 },
  });
  expect([...server.manager.rooms.values()][0].settings.customMaze).toBe(maze);
  client.send({ type: 'configure', settings: { customMaze: CORRIDOR } });
  expect((await client.next('refused')).error).toBe('not-now');
  await server.close();
});
