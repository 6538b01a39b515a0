import { type Migration, type RawBuilder, sql } from 'kysely';
import { type Database, MIGRATIONS } from './schema.js';

// Kysely's Migrator is not used, though its table is. Its lock in PostgreSQL belongs to a session, so behind a pooler
// it is never let go. It also calls a database corrupted if a later release has migrated it.

/** It ends with its transaction. The number is not Kysely's, which an earlier release may have left locked. */
export const POSTGRES_LOCK = sql`select pg_advisory_xact_lock(7881707453296489320)`;

async function missingFrom(db: Database): Promise<[string, Migration][]> {
  const applied = await db.selectFrom('kysely_migration').select('name').execute();
  return Object.entries(MIGRATIONS).filter(([name]) => !applied.some((row) => row.name === name));
}

/** Runs the migrations that are missing, all or none. `lock` makes processes take turns, where a transaction does not. */
export async function migrate(db: Database, lock: RawBuilder<unknown> | null): Promise<void> {
  // A failure to connect is passed on. A new database has no such table.
  const missing = await db.connection().execute((connection) => missingFrom(connection).catch(() => null));
  if (missing?.length === 0) return;
  await db.transaction().execute(async (transaction) => {
    await lock?.execute(transaction);
    await transaction.schema
      .createTable('kysely_migration')
      .ifNotExists()
      .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
      .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
      .execute();
    for (const [name, migration] of await missingFrom(transaction)) {
      await migration.up(transaction);
      const timestamp = new Date().toISOString();
      await sql`insert into kysely_migration values (${name}, ${timestamp})`.execute(transaction);
    }
  });
}
