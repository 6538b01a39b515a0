import { type RawBuilder, sql } from 'kysely';
import type { Database } from './schema.js';

export interface PackedRoom {
  readonly code: string;
  readonly checkpoint: Uint8Array;
}

export interface StoredRoom extends PackedRoom {
  readonly owner: string | null;
  /** When the owner last renewed its lease. Null if it has let go. */
  readonly renewedMs: number | null;
}

export interface Claim {
  readonly checkpoint: Uint8Array;
  /** Every copy of the room from before this claim has an earlier time, and every later one has not. */
  readonly claimedMs: number;
}

/** A row's time never goes back, whatever a clock does, so it tells which of two copies is the older. */
function timeAfterLast(nowMs: number, leastStepMs: 0 | 1): RawBuilder<number> {
  const least = sql`checkpoints.saved_ms + ${sql.lit(leastStepMs)}`;
  return sql`case when ${least} > ${nowMs} then ${least} else ${nowMs} end`;
}

export async function readRoom(db: Database, code: string): Promise<StoredRoom | null> {
  const row = await db
    .selectFrom('checkpoints')
    .leftJoin('leases', 'leases.owner', 'checkpoints.owner')
    .select(['checkpoint', 'checkpoints.owner', 'renewed_ms'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (!row) return null;
  const renewedMs = row.renewed_ms === null ? null : Number(row.renewed_ms);
  return { code, checkpoint: new Uint8Array(row.checkpoint), owner: row.owner, renewedMs };
}

export async function codesNotOwnedBy(db: Database, owner: string): Promise<string[]> {
  const rows = await db.selectFrom('checkpoints').select(['code', 'owner']).execute();
  return rows.filter((row) => row.owner !== owner).map(({ code }) => code);
}

/** Null if since it was read another has taken it or its owner has renewed its lease. */
export async function claimRoom(
  db: Database,
  { code, owner, renewedMs }: StoredRoom,
  to: string,
  nowMs: number,
): Promise<Claim | null> {
  const renewals = db
    .selectFrom('leases')
    .select('owner')
    .where('owner', '=', owner ?? '')
    .where('renewed_ms', '!=', renewedMs ?? 0);
  const row = await db
    .updateTable('checkpoints')
    .set({ owner: to, saved_ms: timeAfterLast(nowMs, 1) })
    .where((each) => each.and({ code, owner }))
    .where((each) => each.not(each.exists(renewals)))
    .returning(['checkpoint', 'saved_ms'])
    .executeTakeFirst();
  return row ? { checkpoint: new Uint8Array(row.checkpoint), claimedMs: Number(row.saved_ms) } : null;
}

/** Overwrites a row that has gone back to before the claim, as when a replica that was behind takes over. False if it has not. */
export async function reclaimRoom(
  db: Database,
  owner: string,
  { code, checkpoint }: PackedRoom,
  claimedMs: number,
  nowMs: number,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('checkpoints')
    .set({ owner, checkpoint, saved_ms: Math.max(nowMs, claimedMs) })
    .where('code', '=', code)
    .where('saved_ms', '<', claimedMs)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** Only a room's owner can overwrite it. Returns the codes that turned out to be another's. */
export async function writeRooms(
  db: Database,
  owner: string,
  rooms: readonly PackedRoom[],
  nowMs: number,
): Promise<string[]> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('checkpoints')
    .values(rooms.map(({ code, checkpoint }) => ({ code, checkpoint, owner, saved_ms: nowMs })))
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet((row) => ({
          checkpoint: row.ref('excluded.checkpoint'),
          saved_ms: timeAfterLast(nowMs, 0),
        }))
        .where('checkpoints.owner', '=', owner),
    )
    .executeTakeFirstOrThrow();
  if (Number(numInsertedOrUpdatedRows) === rooms.length) return [];
  const codes = rooms.map(({ code }) => code);
  const rows = await db
    .selectFrom('checkpoints')
    .select(['code', 'owner'])
    .where('code', 'in', codes)
    .execute();
  return rows.filter((row) => row.owner !== owner).map(({ code }) => code);
}

export async function deleteRooms(db: Database, owner: string, codes: readonly string[]): Promise<void> {
  await db.deleteFrom('checkpoints').where('code', 'in', codes).where('owner', '=', owner).execute();
}

/** Deletes what has waited `keepMs` for an owner. A quiet room of `owner`'s is not waiting, so its age starts again. */
export async function expireRooms(db: Database, owner: string, nowMs: number, keepMs: number): Promise<void> {
  await db
    .updateTable('checkpoints')
    .set({ saved_ms: timeAfterLast(nowMs, 0) })
    .where('owner', '=', owner)
    .execute();
  await db
    .deleteFrom('checkpoints')
    .where('saved_ms', '<', nowMs - keepMs)
    .execute();
  await db
    .deleteFrom('leases')
    .where('renewed_ms', '<', nowMs - keepMs)
    .execute();
}

export async function renewLease(db: Database, owner: string, nowMs: number): Promise<void> {
  await db
    .insertInto('leases')
    .values({ owner, renewed_ms: nowMs })
    .onConflict((conflict) => conflict.column('owner').doUpdateSet({ renewed_ms: nowMs }))
    .execute();
}

export async function endLease(db: Database, owner: string): Promise<void> {
  await db.deleteFrom('leases').where('owner', '=', owner).execute();
}
