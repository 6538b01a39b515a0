import { medalsShort, type Progress } from '../../../shared/tour/progress.js';
import { STAGES } from '../../../shared/tour/stages.js';
import type { WorldName } from '../../../shared/worlds.js';
import { capitalised, counted, gapText } from '../words.js';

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

/** What it takes to open a world. Null if it is open. */
export function worldLockText(progress: Progress, world: WorldName): string | null {
  const short = medalsShort(progress, world);
  return short > 0 ? `Win ${counted(short, 'more medal')} to open ${capitalised(world)}.` : null;
}

/** `ticks` is the player's time less the ghost's. */
export function splitText(ticks: number): string {
  return ticks === 0 ? 'Level' : `${gapText(ticks)} ${ticks < 0 ? 'ahead' : 'behind'}`;
}
