import type { Database } from './schema.js';

const EXPIRY_BATCH = 500;

export async function loadReplay(db: Database, id: string): Promise<Buffer | null> {
  const row = await db.selectFrom('replays').select('gzipped').where('id', '=', id).executeTakeFirst();
  return row ? Buffer.from(new Uint8Array(row.gzipped)) : null;
}

/** False if the id is taken. A round keeps its id through any move or restart, so it is stored at most once. */
export async function insertReplay(
  db: Database,
  id: string,
  gzipped: Uint8Array,
  nowMs: number,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('replays')
    .values({ id, saved_ms: nowMs, gzipped })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** In batches, so that saves get their turn in between. Replays on a board stay. */
export async function expireReplays(db: Database, beforeMs: number): Promise<void> {
  const expired = db
    .selectFrom('replays')
    .select('id')
    .where('saved_ms', '<', beforeMs)
    .where((row) =>
      row.not(
        row.exists(
          row.selectFrom('daily_entries').select('replay_id').whereRef('replay_id', '=', 'replays.id'),
        ),
      ),
    )
    .limit(EXPIRY_BATCH);
  for (let deleted = EXPIRY_BATCH; deleted === EXPIRY_BATCH;) {
    const { numDeletedRows } = await db
      .deleteFrom('replays')
      .where('id', 'in', expired)
      .executeTakeFirstOrThrow();
    deleted = Number(numDeletedRows);
  }
}
