import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { reducedMotion } from '../../art/motion.js';
import { inkOf } from '../../art/palette.js';
import type { PictureSource } from '../../game/renderer.js';
import { t } from '../../languages/translate.js';
import { gapText, isolated, ordinal } from '../../languages/words.js';
import type { PhotoFinish } from '../../picture/photo-finish.js';
import { Avatar, Who } from '../parts/avatar.js';
import { BoardView } from '../parts/board-view.js';

const [PLAY_MS, WHOLE_MS] = [2600, 3500];

/** A close finish again, which ends on a still with the margin. Under reduced motion it is only that still. */
export function SlowMotion({ finish, onEnd }: { finish: PhotoFinish; onEnd: () => void }): VNode {
  const isStill = useSignal(reducedMotion.peek());
  const source = useMemo((): PictureSource => {
    const startMs = performance.now();
    return {
      picture: () =>
        finish.picture(isStill.peek() ? 1 : Math.min(1, (performance.now() - startMs) / PLAY_MS)),
    };
  }, [finish]);
  useEffect(() => {
    const timers = [setTimeout(() => (isStill.value = true), PLAY_MS), setTimeout(onEnd, WHOLE_MS)];
    return () => timers.forEach(clearTimeout);
  }, [finish]);
  const { first, second, gapTicks } = finish;
  // By their numbers, which give nothing away.
  const pair = [first, second].toSorted((a, b) => a.racer - b.racer).map(({ entrant }) => entrant);
  return (
    <>
      <BoardView source={source} />
      <button class="quiet" onClick={onEnd}>
        {t('race.skip')}
      </button>
      <h2 class="film-title">{t('race.photoFinish', { place: ordinal(first.place) })}</h2>
      <p class="film-margin">
        {!isStill.value ? (
          pair.map(({ id, name, look }) => <Who key={id} person={{ name, look }} />)
        ) : gapTicks === 0 ? (
          <b>{t('race.deadHeat')}</b>
        ) : (
          <b style={{ color: inkOf(first.entrant.look) }}>
            <Avatar look={first.entrant.look} />{' '}
            {t('race.margin', { name: isolated(first.entrant.name), gap: gapText(gapTicks) })}
          </b>
        )}
      </p>
    </>
  );
}
