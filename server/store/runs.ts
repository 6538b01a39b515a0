import type { RecentRun, RunSummary } from '../../shared/protocol/runs.js';
import type { RaceRecord } from '../engine/room/room.js';
import type { Database } from './schema.js';

const RUNS_LISTED = 30;

/** A run's row goes when its replay does. */
export async function insertRuns(db: Database, { id, runs }: RaceRecord, nowMs: number): Promise<void> {
  if (runs.length === 0) return;
  await db
    .insertInto('runs')
    .values(
      runs.map(({ player, racer, summary }) => ({
        replay_id: id,
        racer,
        player,
        saved_ms: nowMs,
        summary: JSON.stringify(summary),
      })),
    )
    .execute();
}

/** By racer. */
export async function playersIn(db: Database, replayId: string): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom('runs')
    .select(['racer', 'player'])
    .where('replay_id', '=', replayId)
    .execute();
  return new Map(rows.map(({ racer, player }) => [racer, player]));
}

/** Newest first. */
export async function recentRuns(db: Database, player: string): Promise<RecentRun[]> {
  const rows = await db
    .selectFrom('runs')
    .select(['replay_id', 'racer', 'saved_ms', 'summary'])
    .where('player', '=', player)
    .orderBy('saved_ms', 'desc')
    .limit(RUNS_LISTED)
    .execute();
  return rows.map(({ replay_id, racer, saved_ms, summary }) => ({
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by insertRuns
    ...(JSON.parse(summary) as RunSummary),
    replayId: replay_id,
    racer,
    savedMs: Number(saved_ms),
  }));
}
