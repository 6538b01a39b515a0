import { HUNTERS } from '../../mechanics/hunt/hunt.js';
import { teamNumbers } from '../../mechanics/teams/teams.js';
import { isWin, type Standing } from '../../race/standings.js';
import type { Level } from '../../race/state.js';
import MEDAL_TICKS from './medal-ticks.json' with { type: 'json' };

/** What the engine says that one run of a stage was worth. */
export interface StageRun {
  readonly stage: number;
  readonly medal: number;
  /** Null if the player did not get to the end, or was assisted. */
  readonly ticks: number | null;
  readonly isAssisted?: true;
}

/** The time that a win needs for a medal. Null for bronze, which any win earns. */
export function stageMedalTicks(stage: number, medal: number): number | null {
  return MEDAL_TICKS[stage]![medal - 2] ?? null;
}

/** A team's time is that of its last racer, and a hunter's is that of the hunt. Both count only with a win. */
export function stageTicks(row: Standing, endTick: number, level: Pick<Level, 'rules'>): number | null {
  if (teamNumbers.isIn(level) || row.deeds?.side === HUNTERS) return isWin(row) ? endTick : null;
  return row.finishTick;
}

export function judgeRun(
  stage: number,
  row: Standing,
  endTick: number,
  level: Pick<Level, 'rules'>,
): StageRun {
  const ticks = stageTicks(row, endTick, level);
  if (ticks === null || !isWin(row)) return { stage, ticks, medal: 0 };
  return { stage, ticks, medal: 1 + MEDAL_TICKS[stage]!.filter((most) => ticks <= most).length };
}

/** At the relaxed pace or with a help, a win is a bronze however quick, and no run has a time. */
export function asAssisted({ stage, medal }: StageRun): StageRun {
  return { stage, medal: Math.min(1, medal), ticks: null, isAssisted: true };
}
