import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { reducedMotion } from '../../art/motion.js';
import { t } from '../../languages/translate.js';
import { IconButton } from '../parts/icon.js';
import { paceOf } from './pace.js';

interface TransportProps {
  total: number;
  /** One move at a time, slowly enough to follow. */
  isSlow: boolean;
  children: (moves: number) => ComponentChildren;
}

/** Plays a search from its first move to its last, with controls to pause, step and seek. */
export function Transport({ total, isSlow, children }: TransportProps): VNode {
  // Where nothing may move unasked, the finished search says more than an empty maze.
  const moves = useSignal(reducedMotion.peek() ? total : 0);
  const playing = useSignal(!reducedMotion.peek());
  useEffect(() => {
    const { everyMs, stride } = paceOf(total, isSlow);
    const timer = setInterval(() => {
      if (playing.value) moves.value = Math.min(total, moves.value + stride);
      if (moves.value === total) playing.value = false;
    }, everyMs);
    return () => clearInterval(timer);
  }, [isSlow, total, moves, playing]);
  const seek = (to: number): unknown => ([moves.value, playing.value] = [to, false]);
  const toggle = (): unknown => ([moves.value, playing.value] = [moves.value % total, !playing.value]);
  return (
    <>
      {children(moves.value)}
      <div class="row transport">
        <IconButton
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? t('race.pause') : t('replay.play')}
          onClick={toggle}
        />
        <IconButton
          icon="step"
          label={t('search.step')}
          onClick={() => seek((moves.value + 1) % (total + 1))}
        />
        <input
          type="range"
          aria-label={t('search.moves')}
          min={0}
          max={total}
          value={moves.value}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}
