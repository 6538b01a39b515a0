import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, test } from 'vitest';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { expectOneLine } from '../support/server/operator.js';
import { freePort, scratchFolder } from '../support/server/process.js';

/** The built server, installed with no binary for libsql, or with this in its place. */
function installWithLibsql(binary) {
  const folder = scratchFolder();
  const modules = join(folder, 'node_modules');
  for (const path of ['package.json', 'dist', 'node_modules/libsql'])
    cpSync(path, join(folder, path), { recursive: true });
  for (const name of readdirSync('node_modules').filter((each) => !/^@?libsql$/.test(each)))
    symlinkSync(resolve('node_modules', name), join(modules, name));
  for (const target of binary ? readdirSync('node_modules/@libsql') : []) {
    mkdirSync(join(modules, '@libsql', target), { recursive: true });
    writeFileSync(join(modules, '@libsql', target, 'index.node'), binary);
  }
  return { via: [process.execPath, join(folder, 'dist/node/cli.js')] };
}

function folderWith(name, content) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return folder;
}

describe('a server that cannot save says why at start-up, in one plain line with the remedy', () => {
  test.each([
    [
      'libsql has no build for the machine',
      /Cannot find module.*x64 Node\.js/,
      () => installWithLibsql(null),
    ],
    ["libsql's binary will not load", /index\.node.*Visual C\+\+/, () => installWithLibsql('no library')],
    [
      'the data folder is a file',
      /EEXIST.*--data-dir/,
      () => ({ dataDir: join(folderWith('data', ''), 'data') }),
    ],
    [
      'the file is no database',
      /not a database.*backup/,
      () => ({ dataDir: folderWith(SQLITE_FILE, 'text '.repeat(999)) }),
    ],
    [
      'PostgreSQL is not there',
      /ECONNREFUSED.*host and port in DATABASE_URL/,
      async () => ({
        env: { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/game?sslmode=require` },
      }),
    ],
  ])('when %s', async (_, line, options) => expectOneLine(await options(), line));
});
