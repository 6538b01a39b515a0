import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { reducedMotion } from '../../art/motion.js';
import { inkOf } from '../../art/palette.js';
import type { PictureSource } from '../../game/renderer.js';
import { t } from '../../languages/translate.js';
import { gapText, isolated } from '../../languages/words.js';
import type { PhotoFinish } from '../../picture/photo-finish.js';
import { BoardView } from '../parts/board-view.js';
import { useKeys } from '../parts/hooks.js';
import { playCue } from '../race/play-cue.js';

const [PLAY_MS, WHOLE_MS] = [2600, 3500];

/** A close finish again, which ends on a still with the margin. Under reduced motion it is only that still. */
export function SlowMotion({ finish, onEnd }: { finish: PhotoFinish; onEnd: () => void }): VNode {
  const isStill = useSignal(reducedMotion.matches);
  const source = useMemo((): PictureSource => {
    const startMs = performance.now();
    return {
      picture: () =>
        finish.picture(isStill.peek() ? 1 : Math.min(1, (performance.now() - startMs) / PLAY_MS)),
      onCue: playCue,
    };
  }, [finish]);
  useEffect(() => {
    const timers = [setTimeout(() => (isStill.value = true), PLAY_MS), setTimeout(onEnd, WHOLE_MS)];
    return () => timers.forEach(clearTimeout);
  }, [finish]);
  useKeys((code) => ['Enter', 'Escape'].includes(code) && onEnd());
  const { first, gapTicks } = finish;
  const margin =
    gapTicks === 0
      ? t('results.deadHeat')
      : t('race.margin', { name: isolated(first.entrant.name), gap: gapText(gapTicks) });
  return (
    <>
      <BoardView source={source} />
      <h2 class="film-title">{t('race.photoFinish')}</h2>
      <p class="film-margin" style={{ color: gapTicks === 0 ? undefined : inkOf(first.entrant.look) }}>
        {isStill.value && <b>{margin}</b>}
      </p>
      <button class="quiet" onClick={onEnd}>
        {t('race.skip')}
      </button>
    </>
  );
}
