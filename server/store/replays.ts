import { BATCH, deleteInBatches } from './batches.js';
import type { Database } from './schema.js';

/** About what a replay's rows and indexes take besides its own bytes, and what each of its runs adds. */
const OVERHEAD_BYTES = 300;
const RUN_BYTES = 300;

export async function loadReplay(db: Database, id: string): Promise<Buffer | null> {
  const row = await db.selectFrom('replays').select('gzipped').where('id', '=', id).executeTakeFirst();
  return row ? Buffer.from(new Uint8Array(row.gzipped)) : null;
}

/**
 * The bytes that it took, or 0 if the id is taken. A round keeps its id through any move or restart, so it is stored
 * at most once. Call it inside a transaction.
 */
export async function insertReplay(
  transaction: Database,
  id: string,
  gzipped: Uint8Array,
  runCount: number,
  nowMs: number,
): Promise<number> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('replays')
    .values({ id, saved_ms: nowMs, gzipped })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows !== 1n) return 0;
  const bytes = gzipped.length + OVERHEAD_BYTES + runCount * RUN_BYTES;
  await transaction.insertInto('replay_sizes').values({ id, saved_ms: nowMs, bytes }).execute();
  return bytes;
}

/** Replays on a board stay, and so do the ghosts of the tour. */
export async function expireReplays(db: Database, beforeMs: number): Promise<void> {
  const expired = db
    .selectFrom('replays')
    .leftJoin('daily_entries', 'daily_entries.replay_id', 'id')
    .leftJoin('tour_bests', 'tour_bests.replay_id', 'id')
    .select('id')
    .where('daily_entries.replay_id', 'is', null)
    .where('tour_bests.replay_id', 'is', null)
    .where('replays.saved_ms', '<', beforeMs);
  await deleteInBatches(db, 'replays', expired);
}

/** Deletes the oldest replays that are on no board, until all of them together take at most `maxBytes`. The tour's ghosts go last. */
export async function trimReplays(db: Database, maxBytes: number): Promise<void> {
  const { total } = await db
    .selectFrom('replay_sizes')
    .select(({ fn }) => fn.sum('bytes').as('total'))
    .executeTakeFirstOrThrow();
  let excess = Number(total) - maxBytes;
  for (const ghostTest of ['is', 'is not'] as const) {
    const oldest = db
      .selectFrom('replay_sizes')
      .leftJoin('daily_entries', 'daily_entries.replay_id', 'id')
      .leftJoin('tour_bests', 'tour_bests.replay_id', 'id')
      .select(['id', 'bytes'])
      .where('daily_entries.replay_id', 'is', null)
      .where('tour_bests.replay_id', ghostTest, null)
      .orderBy('replay_sizes.saved_ms')
      .limit(BATCH);
    while (excess > 0) {
      const ids: string[] = [];
      for (const { id, bytes } of await oldest.execute()) {
        if (excess > 0) ids.push(id);
        excess -= bytes;
      }
      if (ids.length === 0) break;
      await db.deleteFrom('replays').where('id', 'in', ids).execute();
    }
  }
}
