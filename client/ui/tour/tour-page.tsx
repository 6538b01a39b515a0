import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { paths } from '../../../shared/protocol/urls.js';
import {
  isStageOpen,
  medalCount,
  medalOn,
  nextStage,
  STAGE_COUNT,
  worldOfStage,
} from '../../../shared/formats/tour/progress.js';
import { WORLD_NAMES } from '../../../shared/maze/worlds.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { clockText } from '../../languages/words.js';
import { launch } from '../../state/launch.js';
import { progress } from '../../state/tour.js';
import { strandedStages, unsavedStages } from '../../state/unsaved.js';
import { AssistButton, AssistDialog } from '../helps/assist-button.js';
import { Dialog } from '../parts/dialog.js';
import { Link, Page } from '../parts/page.js';
import { MedalTimes } from './medal-times.js';
import { useProgress } from './use-progress.js';
import { stageLesson, stageTitle, worldLockText } from './words.js';
import { ChampionFigure, WorldMap } from './world-map.js';
import '../../styles/tour.css';

function lockText(stage: number): string {
  return worldLockText(progress.value, worldOfStage(stage)) ?? t('tour.stageLocked');
}

function StageDialog({ stage, onClose }: { stage: number; onClose: () => void }): VNode {
  const best = progress.value[stage];
  return (
    <Dialog title={stageTitle(stage)} onClose={onClose}>
      <p class="lesson">
        <ChampionFigure stage={stage} />
        {stageLesson(stage)}
      </p>
      <MedalTimes stage={stage} won={medalOn(progress.value, stage)} />
      {best && (
        <p>
          {best.ticks === null ? t('tour.noTime') : t('tour.best', { time: clockText(best.ticks) })}{' '}
          {best.replayId && <Link to={`${paths.replay(best.replayId)}#0`}>{t('tour.watch')}</Link>}
        </p>
      )}
      {strandedStages.value.includes(stage) && <p class="problem">{t('tour.unsaved')}</p>}
      {isStageOpen(progress.value, stage) ? (
        // The stage that opened this may lie just underneath.
        <button class="primary" autofocus onClick={onSingleClick(() => launch({ stage }))}>
          {t('tour.play')}
        </button>
      ) : (
        <p class="hint">{lockText(stage)}</p>
      )}
    </Dialog>
  );
}

export function TourPage(): VNode {
  const hasFailed = useProgress();
  const chosen = useSignal<number | null>(null);
  const isChoosingHelps = useSignal(false);
  const next = nextStage(progress.value);
  const unsaved = strandedStages.value;
  useEffect(() => document.querySelector('.stop.next')?.scrollIntoView({ block: 'center' }), [next]);
  const trouble = !hasFailed && unsaved.length > 0 && t('tour.unsavedCount', { count: unsaved.length });
  const isWaiting = hasFailed || unsavedStages.value.length > 0;
  const medals = { won: medalCount(progress.value), count: STAGE_COUNT, stage: stageTitle(next) };
  const actions = (
    <>
      <p class={trouble ? 'hint problem' : 'hint'} role="status">
        {trouble || t(isWaiting ? 'tour.keptHere' : 'tour.progress', medals)}
      </p>
      <AssistButton isOpen={isChoosingHelps} />
      <Link to={paths.profile} class="button quiet">
        {t('tour.otherDevice')}
      </Link>
      <button class="primary" onClick={() => launch({ stage: next })}>
        {t('tour.playStage', { stage: next + 1 })}
      </button>
    </>
  );
  return (
    <Page class="tour" title={t('tour.title')} actions={actions}>
      {WORLD_NAMES.map((world) => (
        <WorldMap
          key={world}
          world={world}
          progress={progress.value}
          next={next}
          unsaved={unsaved}
          onChoose={(stage) => (chosen.value = stage)}
        />
      ))}
      {chosen.value !== null && <StageDialog stage={chosen.value} onClose={() => (chosen.value = null)} />}
      <AssistDialog isOpen={isChoosingHelps} />
    </Page>
  );
}
