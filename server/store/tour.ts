import { betterOf, type Progress, type StageBest } from '../../shared/formats/tour/progress.js';
import type { Database } from './schema.js';

export async function readProgress(db: Database, player: string): Promise<Progress> {
  const rows = await db
    .selectFrom('tour_bests')
    .select(['stage', 'medal', 'ticks', 'replay_id'])
    .where('player', '=', player)
    .execute();
  return Object.fromEntries(
    rows.map(({ stage, medal, ticks, replay_id }) => [stage, { medal, ticks, replayId: replay_id }]),
  );
}

/** Keeps the better medal and the better time. Call it inside a transaction. */
export async function keepBest(
  transaction: Database,
  player: string,
  stage: number,
  run: StageBest,
): Promise<void> {
  const key = { player, stage };
  // Writing first locks the row, so two saves at once take turns.
  const { medal, ticks, replay_id } = await transaction
    .insertInto('tour_bests')
    .values({ ...key, medal: 0 })
    .onConflict((conflict) => conflict.columns(['player', 'stage']).doUpdateSet({ stage }))
    .returning(['medal', 'ticks', 'replay_id'])
    .executeTakeFirstOrThrow();
  const best = betterOf({ medal, ticks, replayId: replay_id }, run);
  await transaction
    .updateTable('tour_bests')
    .set({ medal: best.medal, ticks: best.ticks, replay_id: best.replayId })
    .where((row) => row.and(key))
    .execute();
}
