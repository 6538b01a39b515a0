import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../shared/maze/grid.js';
import { DASH } from '../../shared/race/commands.js';
import { type Act, HeldDirections } from './held.js';

/** By physical key, so the keys in the WASD position move on any layout. */
export const DIRECTION_KEYS: Partial<Record<string, Direction>> = {
  ArrowRight: RIGHT,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  ArrowUp: UP,
  KeyD: RIGHT,
  KeyS: DOWN,
  KeyA: LEFT,
  KeyW: UP,
};

/** False for typing, for a dialog's own keys, and for the browser's shortcuts. */
export function isGameKey({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isInForm = target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
  return !isInForm && !ctrlKey && !metaKey && !altKey;
}

export function listenToKeyboard(act: Act, signal: AbortSignal): void {
  const held = new HeldDirections(act);
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = DIRECTION_KEYS[event.code];
    if (!isGameKey(event) || (direction === undefined && event.code !== 'Space')) return;
    event.preventDefault();
    if (event.repeat) return;
    if (direction === undefined) act(DASH);
    else held.press(event.code, direction);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    // Firefox would click a focused button as Space comes up.
    if (event.code === 'Space' && isGameKey(event)) event.preventDefault();
    held.release(event.code);
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
  // A key that goes up while the page is not looking is never reported.
  window.addEventListener('blur', () => held.releaseAll(), { signal });
  document.addEventListener('visibilitychange', () => held.releaseAll(), { signal });
  signal.addEventListener('abort', () => held.releaseAll());
}
