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
} from '../../../shared/tour/progress.js';
import { STAGES } from '../../../shared/tour/stages.js';
import { WORLD_NAMES } from '../../../shared/worlds.js';
import { onSingleClick } from '../../input/double-click.js';
import { launch } from '../../state/launch.js';
import { progress } from '../../state/tour.js';
import { unsavedStages } from '../../state/unsaved.js';
import { Dialog } from '../parts/dialog.js';
import { Link, Page } from '../parts/page.js';
import { clockText, counted } from '../words.js';
import { MedalTimes } from './medal-times.js';
import { useProgress } from './use-progress.js';
import { stageTitle, worldLockText } from './words.js';
import { ChampionFigure, WorldMap } from './world-map.js';
import '../../styles/tour.css';

function lockText(stage: number): string {
  return (
    worldLockText(progress.value, worldOfStage(stage)) ??
    'Win a medal on either of the two stages before this one.'
  );
}

function StageDialog({ stage, onClose }: { stage: number; onClose: () => void }): VNode {
  const best = progress.value[stage];
  return (
    <Dialog title={stageTitle(stage)} onClose={onClose}>
      <p class="lesson">
        <ChampionFigure stage={stage} />
        {STAGES[stage]!.lesson}
      </p>
      <MedalTimes stage={stage} won={medalOn(progress.value, stage)} />
      {best && (
        <p>
          {best.ticks === null
            ? 'You won this medal on the old ladder.'
            : `Your best is ${clockText(best.ticks)}. `}
          {best.replayId && <Link to={`${paths.replay(best.replayId)}#0`}>Watch it</Link>}
        </p>
      )}
      {unsavedStages.value.includes(stage) && (
        <p class="problem">
          This result was not saved, so only this browser has it. Do as well again to save it.
        </p>
      )}
      {isStageOpen(progress.value, stage) ? (
        // The stage that opened this may lie just underneath.
        <button class="primary" autofocus onClick={onSingleClick(() => launch({ stage }))}>
          Play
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
  const next = nextStage(progress.value);
  const unsaved = unsavedStages.value;
  useEffect(() => document.querySelector('.stop.next')?.scrollIntoView({ block: 'center' }), [next]);
  const trouble = hasFailed
    ? 'Nothing can be saved right now. You can play on, and this browser keeps your medals.'
    : unsaved.length > 0 && `Your best on ${counted(unsaved.length, 'stage')} was not saved.`;
  const actions = (
    <>
      <p class={trouble ? 'hint problem' : 'hint'} role="status">
        {trouble || `${medalCount(progress.value)} of ${STAGE_COUNT} medals. Next is ${stageTitle(next)}`}
      </p>
      <Link to={paths.profile} class="button quiet">
        Other device
      </Link>
      <button class="primary" onClick={() => launch({ stage: next })}>
        Play stage {next + 1}
      </button>
    </>
  );
  return (
    <Page class="tour" title="The tour" actions={actions}>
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
    </Page>
  );
}
