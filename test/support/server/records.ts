import { sql } from 'kysely';
import { Archive } from '../../../server/store/archive.js';
import { WIDE_SPAN } from '../../../server/store/board.js';
import { allAtOnce } from '../../../shared/base/steps.js';

export const DAY = '2030-01-31';
export const NOON_MS = Date.parse(`${DAY}T12:00Z`);

/** An archive that builds a day's course in one go. */
export const archiveOn = (store, dateMs, secret) =>
  new Archive(store, dateMs, secret, async (steps) => allAtOnce(steps));

export function dailyRecord(id, player, ticks, day = DAY) {
  return {
    id,
    file: { endTick: ticks },
    runs: [],
    daily: { day, player, name: `'; -- ${player} 名`, look: { shape: 1, colour: 2 }, ticks },
  };
}

export function stageRecord(id, medal, ticks) {
  const runs = [{ player: 'a', racer: 0, summary: { stage: 0, ticks } }];
  return { id, file: {}, daily: null, runs, tour: { player: 'a', stage: 0, medal, ticks } };
}

/** Puts `count` entries on the day's board at once, with times spread over a hundred seconds. */
export async function fillBoard(db, day, count) {
  await sql`
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(count)})
    insert into daily_entries (day, player, name, shape, colour, ticks, saved_ms, replay_id)
    select ${sql.lit(day)}, 'player' || n, 'Racer', 0, 0, 1500 + (n * 7919) % 6000, n, ${sql.lit(day)} || '-' || n from numbers`.execute(
    db,
  );
  for (const span of [1, WIDE_SPAN].map((each) => sql.lit(each))) {
    await sql`
      insert into daily_counts (day, span, first_tick, entries)
      select day, ${span}, ticks - ticks % ${span}, count(*) from daily_entries where day = ${day} group by 1, 3`.execute(
      db,
    );
  }
  await sql`analyze`.execute(db);
}

/** Stores `count` kept rooms at once, each with three regulars, under codes that no real room can have. */
export async function fillKeptRooms(db, count, usedMs, record = '{}') {
  await sql`
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(count)})
    insert into kept_rooms (id, code, opener, is_tunnelled, revision, used_ms, summary, record)
    select 'room' || n, substr('BCFGHJKLMQRTWXYZ', n % 16 + 1, 1) || n, 'address' || n, 0, 0, ${sql.lit(usedMs)}, '{}', ${record} from numbers`.execute(
    db,
  );
  for (const member of ['p1', 'p2', 'p3'].map((id) => sql.lit(id)))
    await sql`insert into regulars (room_id, member_id, player) select id, ${member}, id || ${member} from kept_rooms where id like 'room%'`.execute(
      db,
    );
  await sql`analyze`.execute(db);
}
