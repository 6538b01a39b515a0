import { useLayoutEffect } from 'preact/hooks';
import { seconds } from '../../../shared/race/rules.js';
import { isGameKey } from '../../input/keyboard.js';
import type { Playhead } from './playhead.js';

/** By what the key means, so that a keypad's arrows work too. */
const SKIPS: Partial<Record<string, number>> = {
  ArrowLeft: -seconds(5),
  ArrowRight: seconds(5),
  Home: -Infinity,
  End: Infinity,
};

/** Space presses a button that has the focus. A slider has no use for it. */
function isSpaceFree(event: KeyboardEvent): boolean {
  const { target } = event;
  if (target instanceof HTMLInputElement) return target.type === 'range';
  return isGameKey(event) && !(target instanceof HTMLButtonElement);
}

/** A video player's keys. */
export function useReplayKeys(playhead: Playhead): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const skip = SKIPS[event.key];
      if (event.code === 'Space' && isSpaceFree(event)) {
        event.preventDefault();
        if (!event.repeat) playhead.toggle();
      } else if (skip !== undefined && isGameKey(event)) {
        event.preventDefault();
        playhead.set({ tick: playhead.tick + skip });
      }
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [playhead]);
}
