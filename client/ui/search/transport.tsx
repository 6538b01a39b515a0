import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { reducedMotion } from '../../art/motion.js';
import { t } from '../../languages/translate.js';
import { IconButton } from '../parts/icon.js';

const SLOW_MOVE_MS = 450;
const MOVE_MS = 40;
const LONGEST_PLAY_MS = 12_000;

interface TransportProps {
  total: number;
  /** One move at a time, slowly enough to follow. */
  isSlow: boolean;
  children: (moves: number) => ComponentChildren;
}

/** Plays a search from its first move to its last, with controls to pause, step and seek. */
export function Transport({ total, isSlow, children }: TransportProps): VNode {
  const moves = useSignal(0);
  const playing = useSignal(!reducedMotion.matches);
  useEffect(() => {
    const everyMs = isSlow ? SLOW_MOVE_MS : MOVE_MS;
    const stride = isSlow ? 1 : Math.ceil((total * everyMs) / LONGEST_PLAY_MS);
    const timer = setInterval(() => {
      if (playing.value) moves.value = Math.min(total, moves.value + stride);
      if (moves.value === total) playing.value = false;
    }, everyMs);
    return () => clearInterval(timer);
  }, [isSlow, total, moves, playing]);
  const seek = (to: number): unknown => ([moves.value, playing.value] = [Math.min(total, to), false]);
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
        <IconButton icon="step" label={t('search.step')} onClick={() => seek(moves.value + 1)} />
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
