import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from './schema.js';

/** Deletions go in batches, so that saves get their turn in between. */
export const BATCH = 500;

export async function deleteInBatches<Joined, Table extends keyof Joined>(
  db: Database,
  table: Extract<keyof Tables, 'replays' | 'kept_rooms' | 'cups'>,
  ids: SelectQueryBuilder<Joined, Table, { id: string }>,
): Promise<void> {
  for (let deleted = BATCH; deleted === BATCH;) {
    const { numDeletedRows } = await db
      .deleteFrom(table)
      .where('id', 'in', ids.limit(BATCH))
      .executeTakeFirstOrThrow();
    deleted = Number(numDeletedRows);
  }
}
