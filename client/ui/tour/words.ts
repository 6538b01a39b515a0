import { medalsShort, type Progress } from '../../../shared/formats/tour/progress.js';
import { stageAt } from '../../../shared/formats/tour/stages.js';
import type { WorldName } from '../../../shared/maze/worlds.js';
import { t } from '../../languages/translate.js';
import { gapText } from '../../languages/words.js';

export function stageTitle(stage: number): string {
  const { name, champion } = stageAt(stage);
  return t(champion ? 'tour.showdown' : 'tour.stage', { stage: stage + 1, title: t(`stage.${name}`) });
}

/** A stage's one idea. */
export function stageLesson(stage: number): string {
  return t(`lesson.${stageAt(stage).name}`);
}

/** What it takes to clear a stage. */
export function stageGoal(stage: number): string {
  const { settings, hunts } = stageAt(stage);
  if (settings.mode === 'escape') return t('tour.inTime');
  return settings.mode === 'hunt' && !hunts ? t('tour.getOut') : t('tour.win');
}

/** What it takes to open a world. Null if it is open. */
export function worldLockText(progress: Progress, world: WorldName): string | null {
  const short = medalsShort(progress, world);
  return short > 0 ? t('tour.worldLocked', { count: short, world: t(`world.${world}`) }) : null;
}

/** `ticks` is the player's time less the ghost's. */
export function splitText(ticks: number): string {
  return t('race.split', {
    side: ticks === 0 ? 'level' : ticks < 0 ? 'ahead' : 'behind',
    gap: gapText(ticks),
  });
}
