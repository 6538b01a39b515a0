import { existsSync } from 'node:fs';
import { open, realpath, rename, rm } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { Kysely, sql } from 'kysely';
import { type Config, ConfigError } from '../config.js';
import { explainBackupFailure } from '../remedies.js';
import { createPrivateFile, SQLITE_FILES } from '../store/data-folder.js';
import { sqliteDialect } from '../store/sqlite-dialect.js';
import { existingDatabase } from './existing-database.js';

async function isPartOfDatabase(file: string, dataDir: string): Promise<boolean> {
  if (!SQLITE_FILES.includes(basename(file))) return false;
  return (await realpath(dirname(file)).catch(() => null)) === (await realpath(dataDir));
}

/** One transaction reads it all, so writers neither wait nor show. It is not migrated: a backup may be meant for going back. */
async function copyDatabase(source: string, target: string): Promise<void> {
  const db = new Kysely({ dialect: sqliteDialect(source) });
  await sql`vacuum into ${target}`.execute(db).finally(() => db.destroy());
  const written = await open(target, 'r+');
  await written.sync().finally(() => written.close());
}

export async function backUp(file: string, { dataDir }: Config): Promise<void> {
  if (process.env.DATABASE_URL)
    throw new ConfigError('DATABASE_URL is set, so the data is in PostgreSQL. Back that up with pg_dump.');
  const source = existingDatabase(dataDir, '--data-dir');
  if (await isPartOfDatabase(file, dataDir))
    throw new ConfigError(`${file} belongs to the live database. Choose another name.`);
  if (existsSync(file)) throw new ConfigError(`${file} already exists. Choose another name.`);

  // Under another name until it is whole, so that one which was cut short cannot pass for a backup.
  const partial = resolve(`${file}.${process.pid}.partial`);
  try {
    await createPrivateFile(partial);
    await copyDatabase(source, partial);
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new ConfigError(explainBackupFailure(error, source));
  }
  console.log(`Backed up ${source} to ${file}.`);
}
