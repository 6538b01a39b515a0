import { gunzipSync } from 'node:zlib';

import { sql } from 'kysely';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { removeEntry } from '../../../server/store/board.js';
import { Retention } from '../../../server/store/retention.js';
import { Store } from '../../../server/store/store.js';
import { DAY_MS } from '../../../shared/base/days.js';
import { range } from '../../../shared/base/lists.js';
import { between, seedRandom } from '../../../shared/base/random.js';
import { countingSecrets } from '../local-engine.js';
import { archiveOn, dailyRecord, DAY, fillBoard, NOON_MS, stageRecord } from './records.js';
import { outcomeOf } from './server.js';

/** The same tests for either database. `freshLocation` gives an empty one. */
export function testStore(freshLocation, explain) {
  let location, archive, dateMs;
  const open = (seed) => archiveOn(new Store(location), () => dateMs, countingSecrets(seed));
  const retain = (limits) =>
    new Retention(
      archive.store,
      { replayDays: 0, maxReplayMb: 0, ...limits },
      () => dateMs,
      expect.unreachable,
    );

  beforeEach(async () => {
    [location, dateMs] = [await freshLocation(), NOON_MS];
    archive = open('first');
    await archive.todaysCourse();
  });
  afterEach(() => archive.close());

  test('a replay comes back as it went in, after reopening, and an id is stored only once', async () => {
    const record = dailyRecord('one', 'a', 100);
    await archive.save(record);
    await archive.save(record);
    expect(await outcomeOf(archive.save(dailyRecord('one', 'a', 50)))).toContain('already stored');
    await archive.close();
    archive = open('second');
    expect(JSON.parse(gunzipSync(await archive.replay('one')))).toEqual(record.file);
    expect(await archive.board('a')).toMatchObject({
      total: 1,
      mine: { ticks: 100, name: record.daily.name },
    });
    for (const id of ['other', "' or 1=1 --", '\0'])
      expect(await outcomeOf(archive.replay(id))).toBe('no-such-replay');
  });

  test('a day has one maze for every process, made from a secret, and tomorrow has none yet', async () => {
    const other = open('other');
    const today = await other.todaysCourse();
    expect(today).toEqual(await archive.todaysCourse());
    expect(await outcomeOf(archive.board('a', '2030-02-01'))).toBe('no-such-day');
    dateMs += DAY_MS;
    const [first, second] = await Promise.all([archive.todaysCourse(), other.todaysCourse()]);
    expect(first).toEqual(second);
    expect(first.maze).not.toBe(today.maze);
    expect(await archive.board('a', DAY)).toMatchObject({
      maze: today.maze,
      today: '2030-02-01',
      days: ['2030-02-01', DAY],
    });
    await other.close();
  });

  test('a slow run after a fast one leaves the fast one as the entry and the ghost', async () => {
    for (const [id, ticks] of [
      ['middling', 200],
      ['fast', 100],
      ['slow', 300],
    ])
      await archive.save(dailyRecord(id, 'a', ticks));
    expect(await archive.board('a')).toMatchObject({ total: 1, mine: { rank: 1, replayId: 'fast' } });
  });

  test('ranks stay true through saves at once, ties and removals', async () => {
    const random = seedRandom('ranks');
    const runs = range(120).map((index) =>
      dailyRecord(`run${index}`, `player${index % 40}`, between(random, 100, 300)),
    );
    await Promise.all(runs.map((run) => archive.save(run)));
    const { top } = await archive.board('nobody');
    expect(await removeEntry(await archive.store.database(), top[0].replayId)).toMatchObject({ day: DAY });
    expect(await removeEntry(await archive.store.database(), top[0].replayId)).toBeNull();

    const removed = runs.find(({ id }) => id === top[0].replayId).daily.player;
    const players = range(40)
      .map((index) => `player${index}`)
      .filter((player) => player !== removed);
    const bests = players.map((player) =>
      Math.min(...runs.filter(({ daily }) => daily.player === player).map(({ daily }) => daily.ticks)),
    );
    for (const [index, player] of players.entries()) {
      const rank = bests.filter((ticks) => ticks < bests[index]).length + 1;
      expect(await archive.board(player)).toMatchObject({ total: 39, mine: { rank, ticks: bests[index] } });
    }
    expect((await archive.board('nobody')).top.map(({ ticks }) => ticks)).toEqual(
      bests.toSorted((a, b) => a - b).slice(0, 20),
    );
  });

  test('a run counts until just after its day ends', async () => {
    dateMs += DAY_MS / 2 + 60_000;
    await archive.save(dailyRecord('in-time', 'a', 200));
    dateMs += 600_000;
    await archive.save(dailyRecord('too-late', 'a', 100));
    expect((await archive.board('a', DAY)).mine.replayId).toBe('in-time');
  });

  test('old replays expire, but never those on a board', async () => {
    await archive.save(dailyRecord('beaten', 'a', 200));
    await archive.save(dailyRecord('ranked', 'a', 100));
    dateMs += 31 * DAY_MS;
    await archive.save({ id: 'recent', file: {}, daily: null, runs: [] });
    const kept = () => Promise.all(['beaten', 'ranked', 'recent'].map((id) => outcomeOf(archive.replay(id))));
    await retain({ replayDays: 0 }).enforce();
    expect(await kept()).toEqual(['ok', 'ok', 'ok']);
    await retain({ replayDays: 30 }).enforce();
    expect(await kept()).toEqual(['no-such-replay', 'ok', 'ok']);
  });

  test('past the cap the oldest replays go, but never those on a board', async () => {
    const random = seedRandom('bulk');
    const retention = retain({ maxReplayMb: 1 });
    const db = await archive.store.database();
    const stored = () => db.selectFrom('replays').select(['id', 'gzipped']).orderBy('saved_ms').execute();
    await archive.save(dailyRecord('ranked', 'a', 100));
    for (const index of range(60)) {
      dateMs += 1000;
      const file = range(10_000).map(() => between(random, 0, 1e6));
      await retention.noteSaved(await archive.save({ id: `bulk${index}`, file, daily: null, runs: [] }));
    }
    const rows = await stored();
    const bytes = rows.reduce((sum, { gzipped }) => sum + gzipped.byteLength, 0);
    expect(bytes).toSatisfy((total) => total > 930_000 && total <= 1_000_000);
    expect(rows.map(({ id }) => id)).toEqual([
      'ranked',
      ...range(60)
        .map((index) => `bulk${index}`)
        .slice(1 - rows.length),
    ]);

    await retain({ maxReplayMb: 1e-6 }).enforce();
    expect(await stored()).toMatchObject([{ id: 'ranked' }]);
    expect(await db.selectFrom('replay_sizes').select('id').execute()).toEqual([{ id: 'ranked' }]);
  });

  test('a streak, a calendar and a first finish follow the days', async () => {
    const { parTicks } = await archive.todaysCourse();
    await archive.save(dailyRecord('first', 'a', 3 * parTicks));
    await archive.save(dailyRecord('best', 'a', parTicks));
    expect((await archive.board('a')).mine).toMatchObject({ ticks: parTicks, firstTicks: 3 * parTicks });
    dateMs += DAY_MS;
    expect(await archive.board('a')).toMatchObject({ streak: 1, mine: null });
    await archive.save(dailyRecord('slow', 'a', 100_000, '2030-02-01'));
    expect(await archive.board('a')).toMatchObject({
      streak: 2,
      medals: { [DAY]: 'gold', '2030-02-01': null },
    });
    dateMs += 2 * DAY_MS;
    expect(await archive.board('a')).toMatchObject({ streak: 0, medals: { [DAY]: 'gold' } });
    expect((await archive.board('b')).medals).toEqual({});
  });

  test('a stage keeps its best through saves at once, and the ladder takes nothing away', async () => {
    const runs = [
      [1, 500],
      [3, 300],
      [0, 250],
      [2, 400],
      [0, null],
    ];
    await Promise.all(runs.map(([medal, ticks]) => archive.save(stageRecord(`run${ticks}`, medal, ticks))));
    await archive.carryOver('a', 2);
    expect(await archive.progress('a')).toEqual({
      0: { medal: 3, ticks: 250, replayId: 'run250' },
      1: { medal: 1, ticks: null, replayId: null },
    });
    expect(await archive.progress('b')).toEqual({});
  });

  test('recent runs are listed for their owner, and go with their replays, of which ghosts go last', async () => {
    const listed = async (player) => (await archive.runs(player)).map(({ replayId }) => replayId);
    for (const [id, ticks] of [
      ['ghost', 100],
      ['old', 200],
      ['new', 300],
    ]) {
      dateMs += 20 * DAY_MS;
      await archive.save(stageRecord(id, 1, ticks));
    }
    expect([await listed('a'), await listed('b')]).toEqual([['new', 'old', 'ghost'], []]);
    await retain({ replayDays: 10 }).enforce();
    expect(await listed('a')).toEqual(['new', 'ghost']);
    await retain({ maxReplayMb: 0.001 }).enforce();
    expect(await listed('a')).toEqual(['ghost']);
    await retain({ maxReplayMb: 1e-6 }).enforce();
    expect(await archive.progress('a')).toEqual({ 0: { medal: 1, ticks: 100, replayId: null } });
  });

  test('it runs on a database that a later release has migrated', async () => {
    const db = await archive.store.database();
    await sql`insert into kysely_migration values ('999-from-the-future', '2099-01-01T00:00:00.000Z')`.execute(
      db,
    );
    await sql`alter table replays add column rating integer`.execute(db);
    await archive.close();
    archive = open('rolled back');
    await archive.save(dailyRecord('one', 'a', 100));
    expect(await archive.board('a')).toMatchObject({ total: 1 });
  });

  test('a board of 100,000 is read through indexes', async () => {
    const db = await archive.store.database();
    await fillBoard(db, DAY, 100_000);
    await archive.save(dailyRecord('last', 'a', 9000));
    const queries = [];
    const spy = {
      transformQuery: ({ node }) => (queries.push(node), node),
      transformResult: async ({ result }) => result,
    };
    const spied = archiveOn(
      Object.assign(new Store(location), { database: async () => db.withPlugin(spy) }),
      () => dateMs,
      countingSecrets(0),
    );
    expect(await spied.board('a')).toMatchObject({ total: 100_001, mine: { rank: 100_001 } });

    const compiled = queries
      .map((node) => db.getExecutor().compileQuery(node, { queryId: 'plan' }))
      .filter((query) => query.sql.includes('daily_entries'));
    expect(compiled).toHaveLength(3);
    for (const query of compiled) {
      const plan = JSON.stringify((await db.executeQuery({ ...query, sql: `${explain} ${query.sql}` })).rows);
      expect(plan).toMatch(/index/i);
      expect(plan).not.toMatch(/Seq Scan|SCAN |Sort|TEMP B-TREE/);
    }
  });
}
