import { type Direction, DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../../shared/maze/grid.js';
import { DASH, POWER } from '../../shared/race/commands.js';
import {
  type Bindings,
  bindings,
  type Control,
  CONTROLS,
  type Hand,
  HANDS,
  holderOf,
  type KeyControl,
  SHORTCUTS,
} from './bindings.js';
import { HeldDirections, type Listening } from './held.js';

export type Keystroke = Pick<KeyboardEvent, 'key' | 'code'>;

/** Someone who is still hammering Dash as they finish must not press anything in the results. */
export const COOL_DOWN_MS = 2000;

/** For moving about outside a race, as in the editor. These cannot be changed. */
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
export function isGameKey(
  { target, ctrlKey, metaKey, altKey }: KeyboardEvent,
  passesDialogs = false,
): boolean {
  const forms = passesDialogs ? 'input[type=text], textarea' : 'input, textarea, select, dialog';
  const isInForm = target instanceof Element && target.closest(forms) !== null;
  return !isInForm && !ctrlKey && !metaKey && !altKey;
}

/** A key's place comes first, so the keys that steer keep theirs on every layout. In another script, a letter goes by its US place. */
export function holderOfKey({ key, code }: Keystroke, { keys }: Bindings): KeyControl | undefined {
  const letter = /^[ -~]$/.test(key) ? key : code.replace(/^Key/, '');
  return holderOf(keys, code) ?? holderOf(keys, letter.toLowerCase());
}

/** The hand and the control that a key works, if any. */
export function controlOf(
  stroke: Keystroke,
  from: Bindings = bindings.peek(),
): { hand: Hand; control: Control } | null {
  // With Num Lock off, a keypad's arrows have their own codes, and the arrows' `key`.
  const holder = holderOfKey(stroke, from) ?? holderOf(from.keys, stroke.key);
  for (const hand of HANDS)
    for (const control of CONTROLS) if (holder === `${hand}.${control}`) return { hand, control };
  return null;
}

/**
 * The name in `SHORTCUTS` of the shortcut that a key is bound to. A keypad's digits are digits, unless they are bound.
 * Any other key goes by its code, but never by one that would pass for a shortcut.
 */
export function shortcutOf(stroke: Keystroke, from: Bindings = bindings.peek()): string {
  const { key, code } = stroke;
  if (key === 'Escape') return key;
  const names: Partial<Record<string, string>> = SHORTCUTS;
  const holder = holderOfKey(stroke, from) ?? holderOf(from.keys, code.replace(/^Numpad(?=\d)/, 'Digit'));
  return names[holder ?? ''] ?? (holderOf<string, string>(SHORTCUTS, code) ? '' : code);
}

/** When each key last dashed or used a power. */
const usedAtMs = new Map<string, number>();

/** Keeps the browser from acting on the keys of a race, even just after it. */
export function guardGameKeys(): void {
  const onKey = (event: KeyboardEvent): void => {
    const isCooling = event.timeStamp < (usedAtMs.get(event.code) ?? -Infinity) + COOL_DOWN_MS;
    if (!isCooling || !isGameKey(event) || document.querySelector('.paused')) return;
    // Firefox clicks a focused button as Space comes up, so that is held back too.
    event.preventDefault();
    if (event.repeat) usedAtMs.set(event.code, event.timeStamp);
  };
  for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, onKey, { capture: true });
  // These two open Firefox's quick find, which takes the keyboard away.
  window.addEventListener('keypress', (event) => {
    if (/['/]/.test(event.key) && isGameKey(event) && holderOfKey(event, bindings.peek()))
      event.preventDefault();
  });
}

/** Listeners for different hands can run side by side. */
export function listenToKeyboard(
  { act, signal, tickMs, passesDialogs }: Listening,
  hands: readonly Hand[],
  isRacing: () => boolean = () => true,
): void {
  const held = new HeldDirections(act, tickMs);
  const heard = (event: KeyboardEvent): Control | null => {
    const found = controlOf(event);
    if (!found || !hands.includes(found.hand) || !isRacing() || !isGameKey(event, passesDialogs)) return null;
    event.preventDefault();
    return found.control;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const control = heard(event);
    if (control === null) return;
    const direction = DIRECTIONS[CONTROLS.indexOf(control)];
    if (direction === undefined) {
      usedAtMs.set(event.code, event.timeStamp);
      if (!event.repeat) act(control === 'dash' ? DASH : POWER);
    }
    // A key that was already down as the race began, or the link came back, is only heard of by its repeats.
    else if (!event.repeat || !held.has(event.code)) held.press(event.code, direction);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    heard(event);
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
