import type { CupRecord, RecentCup, ShownCup } from '../../shared/formats/cup/record.js';
import type { FinishedCup } from '../engine/room/room.js';
import { deleteInBatches } from './batches.js';
import type { Database } from './schema.js';

const CUPS_LISTED = 30;

/** Roughly what its rows take. */
export function bytesOf(cup: FinishedCup): number {
  return Buffer.byteLength(JSON.stringify(cup));
}

/** Call it inside a transaction. Of a player's two tabs, the better placed is in their history. */
export async function insertCup(
  transaction: Database,
  id: string,
  { record, parts }: FinishedCup,
): Promise<void> {
  const finished_ms = record.finishedMs;
  await transaction
    .insertInto('cups')
    .values({ id, finished_ms, record: JSON.stringify(record) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (parts.length === 0) return;
  await transaction
    .insertInto('cup_parts')
    .values(
      parts.map(({ player, summary }) => ({
        cup_id: id,
        player,
        finished_ms,
        summary: JSON.stringify(summary),
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function readCup(db: Database, id: string): Promise<ShownCup | null> {
  const row = await db.selectFrom('cups').select('record').where('id', '=', id).executeTakeFirst();
  if (!row) return null;
  const record: CupRecord = JSON.parse(row.record);
  const ids = record.rounds.map(({ replayId }) => replayId);
  const replays = await db.selectFrom('replays').select('id').where('id', 'in', ids).execute();
  return { ...record, replayIds: replays.map((replay) => replay.id) };
}

/** Newest first. */
export async function recentCups(db: Database, player: string): Promise<RecentCup[]> {
  const rows = await db
    .selectFrom('cup_parts')
    .select(['cup_id', 'finished_ms', 'summary'])
    .where('player', '=', player)
    .orderBy('finished_ms', 'desc')
    .limit(CUPS_LISTED)
    .execute();
  return rows.map(({ cup_id, finished_ms, summary }) => ({
    ...JSON.parse(summary),
    id: cup_id,
    finishedMs: Number(finished_ms),
  }));
}

export async function expireCups(db: Database, beforeMs: number): Promise<void> {
  await deleteInBatches(db, 'cups', db.selectFrom('cups').select('id').where('finished_ms', '<', beforeMs));
}
