import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type Dialect, Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Config } from '../config.js';
import { type Database, MIGRATIONS, type Tables } from './schema.js';
import { sqliteDialect } from './sqlite-dialect.js';

export const SQLITE_FILE = 'mazerush.db';
const TIMEOUT_MS = 5000;
const REOPEN_AFTER_MS = 1000;

type Location = Pick<Config, 'dataDir' | 'databaseUrl'>;

async function dialectFor({ dataDir, databaseUrl }: Location): Promise<Dialect> {
  if (databaseUrl === undefined) {
    await mkdir(dataDir, { recursive: true });
    return sqliteDialect(join(resolve(dataDir), SQLITE_FILE));
  }
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // Unheard, a lost connection would end the process. Whichever query needs it reports the failure.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

async function open(location: Location): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: await dialectFor(location) });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
  }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw error;
}

/** The database, opened and migrated on first use. If that fails, a later use tries again. */
export class Store {
  private opening: Promise<Database> | null = null;
  private retryAtMs = Infinity;

  constructor(private readonly location: Location) {}

  database(): Promise<Database> {
    if (!this.opening || performance.now() >= this.retryAtMs) {
      this.retryAtMs = Infinity;
      this.opening = open(this.location);
      this.opening.catch(() => (this.retryAtMs = performance.now() + REOPEN_AFTER_MS));
    }
    return this.opening;
  }

  async close(): Promise<void> {
    const database = await this.opening?.catch(() => null);
    await database?.destroy();
  }
}
