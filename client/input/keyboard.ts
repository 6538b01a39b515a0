import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../shared/maze/grid.js';
import { type Action, DASH, POWER } from '../../shared/race/commands.js';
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

const BUTTON_KEYS: Partial<Record<string, Action>> = { Space: DASH, KeyE: POWER };

/** False for typing, for a dialog's own keys, and for the browser's shortcuts. */
export function isGameKey({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isInForm = target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
  return !isInForm && !ctrlKey && !metaKey && !altKey;
}

/**
 * The US code of the shortcut that a key stands for. A letter goes by what it types, and in another script by its place.
 * The keys that steer keep their places on every layout, and a keypad's digits are digits.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (code in DIRECTION_KEYS || code in BUTTON_KEYS) return code;
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return key === 'Escape' ? key : code.replace(/^Numpad(?=\d)/, 'Digit');
}

export function listenToKeyboard(act: Act, isRacing: () => boolean, signal: AbortSignal): void {
  const held = new HeldDirections(act);
  const onKeyDown = (event: KeyboardEvent): void => {
    // With Num Lock off, a keypad's arrows have their own codes, and the arrows' `key`.
    const direction = DIRECTION_KEYS[event.code] ?? DIRECTION_KEYS[event.key];
    const action = BUTTON_KEYS[event.code];
    if (!isRacing() || !isGameKey(event) || (direction ?? action) === undefined) return;
    event.preventDefault();
    if (direction === undefined) return action === undefined || event.repeat ? undefined : act(action);
    // A key that was already down as the race began, or the link came back, is only heard of by its repeats.
    if (!event.repeat || !held.has(event.code)) held.press(event.code, direction);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    // Firefox would click a focused button as Space comes up.
    if (event.code === 'Space' && isRacing() && isGameKey(event)) event.preventDefault();
    held.release(event.code);
  };
  // Before any shortcut, so that a keypad's arrow is not also taken for its digit.
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  window.addEventListener('keyup', onKeyUp, { signal });
  // A key that goes up while the page is not looking is never reported.
  window.addEventListener('blur', () => held.releaseAll(), { signal });
  document.addEventListener('visibilitychange', () => held.releaseAll(), { signal });
  signal.addEventListener('abort', () => held.releaseAll());
}
