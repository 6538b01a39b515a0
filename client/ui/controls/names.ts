import {
  bindings,
  type Control,
  controlsIn,
  type Hand,
  type KeyControl,
  type PadControl,
  padInUse,
  SHORTCUTS,
} from '../../input/bindings.js';
import { controlOf, isGameKey } from '../../input/keyboard.js';
import { isKeycap, type Keycaps, nameOfButton, nameOfKey } from '../../input/names.js';
import { remembered } from '../../state/storage.js';

// These read signals, so a component that calls one is drawn again when a binding changes.

declare global {
  interface Navigator {
    /** Only in Chromium, and only over HTTPS. */
    readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
  }
}

const keycaps = remembered<Keycaps>(
  'keycaps',
  {},
  (value): value is Keycaps =>
    value instanceof Object &&
    Object.entries(value).every(([code, typed]) => typeof typed === 'string' && isKeycap(code, typed)),
);

function learn(pairs: readonly (readonly [code: string, typed: string])[]): void {
  const news = pairs.filter(([code, typed]) => isKeycap(code, typed) && keycaps.peek()[code] !== typed);
  if (news.length > 0) keycaps.value = { ...keycaps.peek(), ...Object.fromEntries(news) };
}

/** Where a browser does not give the layout, a key's name is known once it has been pressed. */
export function learnKeycap({ code, key, shiftKey }: KeyboardEvent): void {
  if (!shiftKey) learn([[code, key.toLowerCase()]]);
}

navigator.keyboard?.getLayoutMap?.().then(
  (layout) => learn([...layout]),
  () => null,
);
window.addEventListener('keydown', (event) => isGameKey(event) && controlOf(event) && learnKeycap(event));

export function boundKeyName(control: KeyControl): string {
  return nameOfKey(bindings.value.keys[control], keycaps.value);
}

export function keyName(hand: Hand, control: Control): string {
  return boundKeyName(`${hand}.${control}`);
}

/** The key that sends an emote, or votes, counting from 0. */
export function emoteKeyName(index: number): string {
  const shortcut = controlsIn(SHORTCUTS).find((name) => name === `emote${index + 1}`);
  return shortcut ? boundKeyName(shortcut) : '';
}

/** As it is marked on the pad with this `id`, or else on the one in use. */
export function buttonName(control: PadControl, padId: string = padInUse.value ?? ''): string {
  return nameOfButton(bindings.value.pad[control], padId);
}
