import { resolve } from 'node:path';
import { type Dialect, Kysely } from 'kysely';
import { Refusal } from '../../shared/protocol/errors.js';
import type { Config } from '../config.js';
import { explainPostgresFailure, explainSqliteFailure } from '../remedies.js';
import { prepareDataFolder, SQLITE_FILE } from './data-folder.js';
import { migrate, POSTGRES_LOCK } from './migrate.js';
import { postgresDialect } from './postgres-dialect.js';
import type { Database, Tables } from './schema.js';
import { sqliteDialect } from './sqlite-dialect.js';

const REOPEN_AFTER_MS = 1000;
/** A database may come up a little after the server. Until then, a room that is not here may yet be found. */
const FIRST_OPEN_PATIENCE_MS = 60_000;

type Location = Pick<Config, 'dataDir' | 'databaseUrl'>;

/** Players get the usual words. The explanation is for whoever runs the server. */
export class DatabaseUnavailable extends Refusal {
  constructor(readonly explanation: string) {
    super('unavailable');
  }
}

async function dialectFor({ dataDir, databaseUrl }: Location): Promise<Dialect> {
  return databaseUrl === undefined
    ? sqliteDialect(await prepareDataFolder(dataDir))
    : postgresDialect(databaseUrl);
}

/** The database, opened and migrated on first use. If that fails, a later use tries again. */
export class Store {
  private hasOpened = false;
  private readonly startedMs: number;
  private opening: Promise<Database> | null = null;
  private retryAtMs = Infinity;
  private lastExplanation: string | null = null;

  /** `tell` gets a line for the operator when the database will not open, and another once it does. */
  constructor(
    private readonly location: Location,
    private readonly tell: (line: string) => void = () => {},
    private readonly nowMs: () => number = () => performance.now(),
  ) {
    this.startedMs = nowMs();
  }

  database(): Promise<Database> {
    if (!this.opening || performance.now() >= this.retryAtMs) {
      this.retryAtMs = Infinity;
      this.opening = this.open();
    }
    return this.opening;
  }

  /** Looks for a room. A failure is a refusal, since the room may be there, unless this database has never worked. */
  async lookUp<T>(query: (db: Database) => Promise<T | null>): Promise<T | null> {
    try {
      return await query(await this.database());
    } catch {
      if (!this.hasOpened && this.nowMs() - this.startedMs > FIRST_OPEN_PATIENCE_MS) return null;
      throw new Refusal('unavailable');
    }
  }

  /** The cause of a failure in plain words, with the remedy. */
  explain(error: unknown): string {
    if (error instanceof DatabaseUnavailable) return error.explanation;
    const { dataDir, databaseUrl } = this.location;
    return databaseUrl === undefined
      ? explainSqliteFailure(error, resolve(dataDir, SQLITE_FILE))
      : explainPostgresFailure(error);
  }

  async close(): Promise<void> {
    const database = await this.opening?.catch(() => null);
    await database?.destroy();
  }

  private async open(): Promise<Database> {
    let db: Database | undefined;
    try {
      db = new Kysely<Tables>({ dialect: await dialectFor(this.location) });
      await migrate(db, this.location.databaseUrl === undefined ? null : POSTGRES_LOCK);
      this.hasOpened = true;
      if (this.lastExplanation !== null) this.tell('The database is working now.');
      return db;
    } catch (error) {
      await db?.destroy();
      this.retryAtMs = performance.now() + REOPEN_AFTER_MS;
      const explanation = this.explain(error);
      if (explanation !== this.lastExplanation) this.tell(`Nothing is being saved. ${explanation}`);
      this.lastExplanation = explanation;
      throw new DatabaseUnavailable(explanation);
    }
  }
}
