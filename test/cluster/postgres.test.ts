import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../server/store/schema.js';
import { Store } from '../../server/store/store.js';
import { range } from '../../shared/base/lists.js';
import { runDocumented } from '../support/documented.js';
import { scratchFolder } from '../support/server/process.js';
import { query, startPgBouncer, startPostgres } from './services.js';

let postgres, pooler;
beforeAll(async () => {
  postgres = await startPostgres();
  pooler = await startPgBouncer(postgres);
});
afterAll(() => pooler.stop().then(postgres.stop));

const pooled = (url) => Object.assign(new URL(url), { port: pooler.port }).href;
const column = async (url, text) => (await query(url, text)).map((row) => Object.values(row)[0]);

function open(databaseUrl) {
  const store = new Store({ databaseUrl });
  onTestFinished(() => store.close());
  return store.database();
}

test.for([
  [1, 'through PgBouncer', pooled],
  [6, 'through PgBouncer', pooled],
  [6, 'directly', String],
])('%i migrating at once %s run each migration once, and leave no lock', async ([count, , route]) => {
  const url = await postgres.freshDatabase();
  // Several connections in the pool, as on a database in use, so that each transaction gets another.
  await Promise.all(range(7).map(() => query(route(url), 'select pg_sleep(0.2)')));
  await Promise.all(range(count).map(() => open(route(url))));
  expect(await column(url, 'select name from kysely_migration order by name')).toEqual(
    Object.keys(MIGRATIONS),
  );
  expect(await column(url, "select pid from pg_locks where locktype = 'advisory'")).toEqual([]);
});

test('a migration that fails leaves nothing of itself and no lock, and runs once its cause has gone', async () => {
  const url = await postgres.freshDatabase();
  await query(url, 'create table leases ()');
  await expect(open(pooled(url))).rejects.toMatchObject({ explanation: expect.stringContaining('leases') });
  expect(await column(url, "select tablename from pg_tables where tablename = 'replays'")).toEqual([]);
  await query(url, 'drop table leases');
  await open(pooled(url));
  expect(await column(url, "select pid from pg_locks where locktype = 'advisory'")).toEqual([]);
});

test("the docs' lines back a database up, and restore it over later changes or into a new one", async () => {
  const [url, spare, cwd] = [await postgres.freshDatabase(), await postgres.freshDatabase(), scratchFolder()];
  await open(url);
  await query(url, "insert into replays values ('kept', 0, 'bytes')");
  runDocumented('pg_dump', { cwd, env: { DATABASE_URL: url } });
  expect(statSync(join(cwd, 'backup.dump')).mode & 0o777).toBe(0o600);
  await query(url, "update replays set id = 'later'");
  for (const each of [url, spare]) {
    runDocumented('pg_restore', { cwd, env: { DATABASE_URL: each } });
    expect(await (await open(each)).selectFrom('replays').select('id').execute()).toEqual([{ id: 'kept' }]);
  }
});
