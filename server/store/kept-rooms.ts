import { DAY_MS } from '../../shared/base/days.js';
import { type DailyTimes, holdersOf, type ListedRoom } from '../../shared/protocol/group.js';
import { KEPT_ROOM_VERSION, type KeptRoom } from '../engine/checkpoints/kept-room.js';
import { ADDRESSES_PER_TUNNEL, isTunnelled } from '../engine/manager/tunnel.js';
import { listedCups, listedRegulars } from '../engine/room/group/group.js';
import { makeUpNames, mayShowTextBy, type Register } from '../engine/room/moderation/classroom.js';
import { namesIn, renamed } from '../engine/room/moderation/names.js';
import { deleteInBatches } from './batches.js';
import type { Database } from './schema.js';

const ROOMS_LISTED = 50;
const PEOPLE_LISTED = 4;
/** The row of a deleted room outlasts any checkpoint that could bring the room back. */
const DELETED_ROW_MS = 2 * DAY_MS;
const DELETED = { code: null, opener: '', is_tunnelled: 0, summary: null, record: null };

export interface KeptCopy {
  readonly id: string;
  readonly revision: number;
  readonly code: string;
  readonly opener: string;
  readonly room: KeptRoom;
}

/** A new room is refused if its address has its share. A copy is outdated if the stored one is not the one that it follows from. */
export type KeepingOutcome = 'kept' | 'refused' | 'outdated';

interface KeepingTerms {
  /** The revision that this copy follows from. */
  readonly base: number;
  readonly nowMs: number;
  readonly limit: number;
  /** A room that was opened while the database was away may have another's code, and is then stored under this. */
  readonly spareCode: string;
}

type Summary = Omit<ListedRoom, 'code' | 'usedMs'>;

function summaryOf(room: KeptRoom & Register): Summary {
  const nameOf = namesIn(room);
  const regulars = renamed(listedRegulars(room), nameOf);
  return {
    name: mayShowTextBy(room, room.group.namedBy) ? room.group.name : null,
    people: regulars.slice(0, PEOPLE_LISTED).map(({ id, name, look }) => ({ id, name, look })),
    regularCount: regulars.length,
    holders: renamed(holdersOf({ cups: listedCups(room) }), nameOf).map(({ name }) => name),
  };
}

/** On a classroom server any pupil may be a host, so outside the room not even a host's words show. */
function classSummaryOf(record: string): Summary {
  const room: KeptRoom & Register = { ...JSON.parse(record), isClassroomServer: true };
  makeUpNames(room);
  return { ...summaryOf({ ...room, givenNames: [] }), name: null };
}

/** Nothing is deleted to make room, since one address may stand for a whole school. */
async function hasShareLeft(db: Database, opener: string, limit: number): Promise<boolean> {
  const counted = db.selectFrom('kept_rooms').select(({ fn }) => fn.countAll().as('count'));
  const own = await counted.where('opener', '=', opener).executeTakeFirstOrThrow();
  if (Number(own.count) >= limit) return false;
  if (!isTunnelled(opener)) return true;
  const all = await counted.where('is_tunnelled', '=', 1).executeTakeFirstOrThrow();
  return Number(all.count) < limit * ADDRESSES_PER_TUNNEL;
}

export async function keptRoomId(db: Database, code: string): Promise<string | null> {
  const row = await db.selectFrom('kept_rooms').select('id').where('code', '=', code).executeTakeFirst();
  return row?.id ?? null;
}

/** Null too for a room from a later release, which is left for that release. */
export async function readKeptRoom(db: Database, code: string): Promise<KeptCopy | null> {
  const row = await db
    .selectFrom('kept_rooms')
    .select(['id', 'revision', 'opener', 'record'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (!row?.record) return null;
  const room: KeptRoom = JSON.parse(row.record);
  const copy = { id: row.id, revision: Number(row.revision), code, opener: row.opener, room };
  return room.version === KEPT_ROOM_VERSION ? copy : null;
}

/** Stores a room, or deletes one that has no regulars. */
export function writeKeptRoom(
  db: Database,
  { id, revision, code, opener, room }: KeptCopy,
  { base, nowMs, limit, spareCode }: KeepingTerms,
): Promise<KeepingOutcome> {
  const regulars = listedRegulars(room);
  return db.transaction().execute(async (transaction) => {
    const old = await transaction
      .selectFrom('kept_rooms')
      .select(['code', 'opener'])
      .where('id', '=', id)
      .executeTakeFirst();
    const isNew = regulars.length > 0 && !old?.code;
    if (isNew && !(await hasShareLeft(transaction, opener, limit))) return 'refused';
    const isCodeFree = ((await keptRoomId(transaction, code)) ?? id) === id;
    const kept = {
      code: isCodeFree ? code : (old?.code ?? spareCode),
      opener: old?.opener || opener,
      is_tunnelled: Number(isTunnelled(old?.opener || opener)),
      summary: JSON.stringify(summaryOf(room)),
      record: JSON.stringify(room),
    };
    const values = { ...(regulars.length > 0 ? kept : DELETED), revision, used_ms: nowMs };
    const { numInsertedOrUpdatedRows } = await transaction
      .insertInto('kept_rooms')
      .values({ id, ...values })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(values)
          .where((row) =>
            row.or([row('kept_rooms.revision', '<=', base), row('kept_rooms.revision', '=', revision)]),
          ),
      )
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows === 0n) return 'outdated';
    await transaction.deleteFrom('regulars').where('room_id', '=', id).execute();
    const rows = regulars.map(({ id: member_id, player }) => ({ room_id: id, member_id, player }));
    if (rows.length > 0) await transaction.insertInto('regulars').values(rows).execute();
    return 'kept';
  });
}

/** The latest first. */
export async function roomsOf(db: Database, player: string, isClassroom = false): Promise<ListedRoom[]> {
  const rows = await db
    .selectFrom('kept_rooms')
    .select(['code', 'used_ms', isClassroom ? 'record as stored' : 'summary as stored'])
    .where('id', 'in', db.selectFrom('regulars').select('room_id').where('player', '=', player))
    .orderBy('used_ms', 'desc')
    .limit(ROOMS_LISTED)
    .execute();
  return rows.flatMap(({ code, used_ms, stored }) =>
    code && stored
      ? { ...(isClassroom ? classSummaryOf(stored) : JSON.parse(stored)), code, usedMs: Number(used_ms) }
      : [],
  );
}

/** Empty for anyone who is not one of the room's regulars. */
export async function dailyTimesIn(
  db: Database,
  code: string,
  day: string,
  player: string,
): Promise<DailyTimes> {
  const rows = await db
    .selectFrom('kept_rooms')
    .innerJoin('regulars', 'room_id', 'id')
    .leftJoin('daily_entries', (join) =>
      join.onRef('daily_entries.player', '=', 'regulars.player').on('day', '=', day),
    )
    .select(['member_id', 'regulars.player', 'ticks'])
    .where('code', '=', code)
    .execute();
  if (!rows.some((row) => row.player === player)) return {};
  return Object.fromEntries(
    rows.flatMap(({ member_id, ticks }) => (ticks === null ? [] : [[member_id, ticks]])),
  );
}

export async function expireKeptRooms(db: Database, beforeMs: number): Promise<void> {
  await deleteInBatches(
    db,
    'kept_rooms',
    db.selectFrom('kept_rooms').select('id').where('used_ms', '<', beforeMs),
  );
}

export async function forgetDeletedRooms(db: Database, nowMs: number): Promise<void> {
  const rows = db.selectFrom('kept_rooms').select('id').where('opener', '=', DELETED.opener);
  await deleteInBatches(db, 'kept_rooms', rows.where('used_ms', '<', nowMs - DELETED_ROW_MS));
}
