import type { OwnRace } from '../../../../shared/protocol/runs.js';
import type { RaceRecord, Run } from '../room.js';

/** What one person's browser may keep of a race. */
export function toOwnRace({ id, file, finishedMs = 0, tour }: RaceRecord, { racer, summary }: Run): OwnRace {
  const run = { ...summary, replayId: id, racer, savedMs: finishedMs };
  if (!tour) return { run, file };
  const { player: _, ...stageRun } = tour;
  return { run, file, stageRun };
}
