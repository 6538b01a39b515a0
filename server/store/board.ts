import type { BoardEntry, DailyBoard } from '../../shared/protocol/daily.js';
import type { Look } from '../../shared/race/entrants.js';
import { madeUpName } from '../engine/room/moderation/made-up-names.js';
import type { RaceRecord } from '../engine/room/room.js';
import type { Database, Tables } from './schema.js';

const TOP = 20;
const DAYS_LISTED = 60;

/**
 * Counting the faster entries would take longer the more there are. So counts are kept for each tick and for each
 * span of this many, and a rank is the sum of a few hundred rows at most.
 */
export const WIDE_SPAN = 64;
const LONGEST_TICKS = 2 ** 30;

type DailyRun = NonNullable<RaceRecord['daily']>;

/** Writers of one day's board take turns, which keeps its counts true. An update locks alike in both databases. */
async function lockDay(transaction: Database, day: string): Promise<void> {
  await transaction.updateTable('daily_mazes').set({ day }).where('day', '=', day).execute();
}

async function count(db: Database, day: string, ticks: number, change: number): Promise<void> {
  await db
    .insertInto('daily_counts')
    .values(
      [1, WIDE_SPAN].map((span) => ({ day, span, first_tick: ticks - (ticks % span), entries: change })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'span', 'first_tick'])
        .doUpdateSet((row) => ({ entries: row('daily_counts.entries', '+', change) })),
    )
    .execute();
}

async function countFaster(db: Database, day: string, ticks: number): Promise<number> {
  const sum = async (span: number, from: number, below: number): Promise<number> => {
    const { total } = await db
      .selectFrom('daily_counts')
      .select(({ fn }) => fn.sum('entries').as('total'))
      .where((row) => row.and({ day, span }))
      .where('first_tick', '>=', from)
      .where('first_tick', '<', below)
      .executeTakeFirstOrThrow();
    return Number(total);
  };
  const edge = ticks - (ticks % WIDE_SPAN);
  return (await sum(WIDE_SPAN, 0, edge)) + (await sum(1, edge, ticks));
}

/** Keeps only a player's best run, and the time of their first. Call it inside a transaction. */
export async function enterRun(
  transaction: Database,
  run: DailyRun,
  replayId: string,
  nowMs: number,
): Promise<void> {
  const { day, name, look, ticks } = run;
  const key = { day, player: run.player };
  await lockDay(transaction, day);
  const best = await transaction
    .selectFrom('daily_entries')
    .select('ticks')
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (best && best.ticks <= ticks) return;
  const values = {
    name,
    shape: look.shape,
    colour: look.colour,
    ticks,
    saved_ms: nowMs,
    replay_id: replayId,
  };
  await transaction
    .insertInto('daily_entries')
    .values({ ...key, ...values, first_ticks: ticks })
    .onConflict((conflict) => conflict.columns(['day', 'player']).doUpdateSet(values))
    .execute();
  if (best) await count(transaction, day, best.ticks, -1);
  await count(transaction, day, ticks, 1);
}

/** On every day's board. With no name, only the look changes. */
export async function renameEntries(
  db: Database,
  player: string,
  { name, look }: { readonly name?: string; readonly look: Look },
): Promise<void> {
  await db
    .updateTable('daily_entries')
    .set({ name, shape: look.shape, colour: look.colour })
    .where('player', '=', player)
    .execute();
}

export function removeEntry(db: Database, replayId: string): Promise<Pick<DailyRun, 'day' | 'name'> | null> {
  return db.transaction().execute(async (transaction) => {
    const entry = await transaction
      .selectFrom('daily_entries')
      .select(['day', 'name', 'ticks'])
      .where('replay_id', '=', replayId)
      .executeTakeFirst();
    if (!entry) return null;
    await lockDay(transaction, entry.day);
    const { numDeletedRows } = await transaction
      .deleteFrom('daily_entries')
      .where('replay_id', '=', replayId)
      .executeTakeFirstOrThrow();
    if (numDeletedRows === 0n) return null;
    await count(transaction, entry.day, entry.ticks, -1);
    return { day: entry.day, name: entry.name };
  });
}

type EntryRow = Pick<Tables['daily_entries'], 'player' | 'name' | 'shape' | 'colour' | 'ticks' | 'replay_id'>;

export async function readBoard(
  db: Database,
  day: string,
  player: string,
  isClassroom = false,
): Promise<Pick<DailyBoard, 'top' | 'mine' | 'total' | 'days'>> {
  const toEntry = ({ shape, colour, ticks, replay_id, ...row }: EntryRow, rank: number): BoardEntry => {
    const name = isClassroom ? madeUpName(row.player) : row.name;
    return { rank, name, look: { shape, colour }, ticks, replayId: replay_id };
  };
  const entries = db
    .selectFrom('daily_entries')
    .select(['player', 'name', 'shape', 'colour', 'ticks', 'replay_id', 'first_ticks'])
    .where('day', '=', day);
  const top = await entries.orderBy('ticks').orderBy('saved_ms').limit(TOP).execute();
  const mine = await entries.where('player', '=', player).executeTakeFirst();
  const days = await db
    .selectFrom('daily_mazes')
    .select('day')
    .orderBy('day', 'desc')
    .limit(DAYS_LISTED)
    .execute();
  return {
    top: top.map((row) => toEntry(row, top.findIndex(({ ticks }) => ticks === row.ticks) + 1)),
    mine: mine
      ? { ...toEntry(mine, (await countFaster(db, day, mine.ticks)) + 1), firstTicks: mine.first_ticks }
      : null,
    total: await countFaster(db, day, LONGEST_TICKS),
    days: days.map((row) => row.day),
  };
}
