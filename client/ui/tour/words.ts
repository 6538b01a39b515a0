import { TICKS_PER_SECOND } from '../../../shared/race/rules.js';
import { STAGES } from '../../../shared/tour/stages.js';

export function stageTitle(stage: number): string {
  const { title, champion } = STAGES[stage]!;
  return champion ? `Showdown: ${title}` : `Stage ${stage + 1}: ${title}`;
}

/** What it takes to clear a stage. */
export function stageGoal(stage: number): string {
  const { settings, hunts } = STAGES[stage]!;
  if (settings.mode === 'escape') return 'In time';
  return settings.mode === 'hunt' && !hunts ? 'Get out' : 'Win';
}

export function gapText(ticks: number): string {
  return `${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)} s`;
}

/** `ticks` is the player's time less the ghost's. */
export function splitText(ticks: number): string {
  return ticks === 0 ? 'Level' : `${gapText(ticks)} ${ticks < 0 ? 'ahead' : 'behind'}`;
}
