import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { existingDatabase } from '../../server/cli/existing-database.js';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { Store } from '../../server/store/store.js';
import { range } from '../../shared/base/lists.js';
import { runDocumented } from '../support/documented.js';
import { eventually } from '../support/players.js';
import { CLI, scratchFolder } from '../support/server/process.js';

const fileIn = (dataDir) => join(dataDir, SQLITE_FILE);
const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const modesIn = (folder) => ['.', ...readdirSync(folder)].map((name) => modeOf(join(folder, name)));

async function open(dataDir) {
  const store = new Store({ dataDir });
  onTestFinished(() => store.close());
  return store.database();
}

const save = (db, id) =>
  db
    .insertInto('replays')
    .values({ id, saved_ms: 0, gzipped: new Uint8Array(3000) })
    .execute();

/** What someone would find who had that one file and nothing else. Null if it is damaged. */
function replaysInCopyOf(file) {
  const copy = join(scratchFolder(), 'copy.db');
  copyFileSync(file, copy);
  const database = new Database(copy);
  try {
    const isSound = database.prepare('pragma integrity_check').get().integrity_check === 'ok';
    return isSound ? database.prepare('select count(*) as count from replays').get().count : null;
  } catch {
    return null;
  } finally {
    database.close();
  }
}

/** As an earlier release left it when it was killed: readable by all, and with its replays only in the log. */
async function folderLeftWithLog(replays) {
  const dataDir = join(scratchFolder(), 'data');
  const store = new Store({ dataDir });
  await store.database();
  await store.close();
  const script = `
    const database = new (require('libsql'))(${JSON.stringify(fileIn(dataDir))});
    for (let id = 0; id < ${replays}; id++) database.exec("insert into replays values ('old" + id + "', 0, zeroblob(3000))");
    process.kill(process.pid, 'SIGKILL');`;
  spawnSync(process.execPath, ['-e', script]);
  chmodSync(dataDir, 0o755);
  for (const name of readdirSync(dataDir)) chmodSync(join(dataDir, name), 0o644);
  expect(replaysInCopyOf(fileIn(dataDir))).not.toBe(replays);
  return dataDir;
}

const backUp = (args, env = {}) =>
  spawnSync(process.execPath, [CLI, 'backup', ...args], { env, encoding: 'utf8', cwd: scratchFolder() });

describe('a plain copy of the database file', () => {
  test('soon holds what two running servers have saved', async () => {
    const dataDir = scratchFolder();
    const servers = [await open(dataDir), await open(dataDir)];
    for (const index of range(25)) await save(servers[index % 2], `race${index}`);
    await eventually(() => replaysInCopyOf(fileIn(dataDir))).toBe(25);
  });

  test('keeps up with a server that is always in a transaction', async () => {
    const dataDir = scratchFolder();
    const db = await open(dataDir);
    const copied = new AbortController();
    async function keepSaving(name) {
      for (let index = 0; !copied.signal.aborted; index++)
        await db.transaction().execute(async (transaction) => {
          await save(transaction, `${name}${index}`);
          await new Promise((resolve) => setTimeout(resolve, 300));
        });
    }
    const savers = Promise.all(['a', 'b'].map(keepSaving));
    await eventually(() => replaysInCopyOf(fileIn(dataDir)) ?? 0).toBeGreaterThan(0);
    copied.abort();
    await savers;
  });

  test('holds what an earlier release left in the log, once a server has opened it', async () => {
    const dataDir = await folderLeftWithLog(25);
    await open(dataDir);
    expect(replaysInCopyOf(fileIn(dataDir))).toBe(25);
  });

  test('holds everything once the server has stopped, which leaves no log to spoil a restored file', async () => {
    const dataDir = scratchFolder();
    const store = new Store({ dataDir });
    await save(await store.database(), 'last');
    await store.close();
    expect(replaysInCopyOf(fileIn(dataDir))).toBe(1);
    expect(statSync(`${fileIn(dataDir)}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  });
});

describe('backup', () => {
  test('in the middle of a write copies all that was saved and none of that write, for its owner only', async () => {
    const [dataDir, shelf] = [scratchFolder(), scratchFolder()];
    const db = await open(dataDir);
    for (const index of range(5)) await save(db, `race${index}`);
    await db.transaction().execute(async (transaction) => {
      // So small that the unfinished write spills to the disk.
      await sql`pragma cache_size = 1`.execute(transaction);
      for (const index of range(50)) await save(transaction, `unfinished${index}`);
      expect(backUp([join(shelf, 'copy.db'), '--data-dir', dataDir])).toMatchObject({
        status: 0,
        stderr: '',
      });
    });
    expect(readdirSync(shelf)).toEqual(['copy.db']);
    expect([replaysInCopyOf(join(shelf, 'copy.db')), modeOf(join(shelf, 'copy.db'))]).toEqual([5, '600']);
  });

  test('says why it cannot, and changes nothing', async () => {
    const [dataDir, shelf, spoilt] = [scratchFolder(), scratchFolder(), scratchFolder()];
    await save(await open(dataDir), 'race');
    const [taken, fresh] = [join(shelf, 'taken'), join(shelf, 'fresh')];
    writeFileSync(taken, 'precious');
    writeFileSync(fileIn(spoilt), 'not a database '.repeat(500));
    for (const [cause, file, env] of [
      ['There is no database in', fresh, { DATA_DIR: shelf }],
      ['already exists', taken],
      ['belongs to the live database', fileIn(dataDir)],
      ['belongs to the live database', `${fileIn(dataDir)}-journal`],
      ['pg_dump', fresh, { DATABASE_URL: 'postgres://127.0.0.1/game' }],
      ['a folder that exists', join(shelf, 'missing/copy.db')],
      ['not a database', fresh, { DATA_DIR: spoilt }],
    ]) {
      const { status, stderr } = backUp([file], { DATA_DIR: dataDir, ...env });
      expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
    }
    expect([readdirSync(shelf), readFileSync(taken, 'utf8')]).toEqual([['taken'], 'precious']);
  });

  test("is made and restored by the docs' lines, even beside the log of a crash", async () => {
    const dataDir = await folderLeftWithLog(3);
    const cwd = join(dataDir, '..');
    runDocumented('mazerush backup', { cwd });
    const crashed = await folderLeftWithLog(40);
    for (const name of readdirSync(crashed)) copyFileSync(join(crashed, name), join(dataDir, name));
    runDocumented('cp backup.db', { cwd });
    await open(dataDir);
    expect(replaysInCopyOf(fileIn(dataDir))).toBe(3);
  });
});

describe('only its owner can read', () => {
  test('a new data folder', async () => {
    const dataDir = join(scratchFolder(), 'data');
    await save(await open(dataDir), 'race');
    expect(modesIn(dataDir)).toEqual(['700', '600', '600', '600']);
  });

  test('one that an earlier release made', async () => {
    const dataDir = await folderLeftWithLog(1);
    await open(dataDir);
    expect(modesIn(dataDir)).toEqual(['700', '600', '600', '600']);
  });

  test('the database in a folder that has other uses, which is left as it is', async () => {
    const dataDir = scratchFolder();
    mkdirSync(join(dataDir, 'public'));
    for (const folder of [dataDir, join(dataDir, 'public')]) chmodSync(folder, 0o755);
    await save(await open(dataDir), 'race');
    expect(modesIn(dataDir)).toEqual(['755', '600', '600', '600', '755']);
  });
});

test('a command that is shut out of the data folder says so, and not that it is empty', () => {
  const dataDir = scratchFolder();
  chmodSync(dataDir, 0);
  const self = process.geteuid();
  // Root is shut out of nothing.
  process.seteuid(self === 0 ? 'nobody' : self);
  try {
    expect(() => existingDatabase(dataDir, '--data-dir')).toThrow('is closed to this user');
  } finally {
    process.seteuid(self);
    chmodSync(dataDir, 0o700);
  }
});
