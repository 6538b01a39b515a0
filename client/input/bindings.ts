import { type Signal, signal } from '@preact/signals';
import { DIRECTION_NAMES } from '../../shared/maze/grid.js';
import { remembered } from '../state/storage.js';

/** One of the keyboard's two full sets of keys. */
export type Hand = 'left' | 'right';
export const HANDS: readonly Hand[] = ['left', 'right'];

/** What steers one racer. The first four are in the order of the directions. */
export const CONTROLS = [...DIRECTION_NAMES, 'dash', 'power'] as const;
export type Control = (typeof CONTROLS)[number];
export type PadControl = Control | 'whole' | 'pause';

/** Each with the name that `useKeys` gives it, whichever key it is on. */
export const SHORTCUTS = {
  whole: 'KeyM',
  pause: 'KeyP',
  restart: 'KeyR',
  emote1: 'Digit1',
  emote2: 'Digit2',
  emote3: 'Digit3',
  emote4: 'Digit4',
  emote5: 'Digit5',
  emote6: 'Digit6',
} as const;
export type Shortcut = keyof typeof SHORTCUTS;
export type KeyControl = `${Hand}.${Control}` | Shortcut;

export interface Bindings {
  /** A key's place, as an event's `code`, or a small letter for whichever key types it. */
  readonly keys: Readonly<Record<KeyControl, string>>;
  /** Buttons in the standard mapping. Every pad has the same. */
  readonly pad: Readonly<Record<PadControl, number>>;
}

export const DEFAULT_BINDINGS: Bindings = {
  keys: {
    'left.up': 'KeyW',
    'left.left': 'KeyA',
    'left.down': 'KeyS',
    'left.right': 'KeyD',
    'left.dash': 'Space',
    'left.power': 'KeyE',
    'right.up': 'ArrowUp',
    'right.left': 'ArrowLeft',
    'right.down': 'ArrowDown',
    'right.right': 'ArrowRight',
    // The nearest to the arrows that every laptop has. Shift would open Sticky Keys, and Ctrl would turn W into Close.
    'right.dash': 'Slash',
    'right.power': 'Period',
    ...SHORTCUTS,
    whole: 'm',
    pause: 'p',
    restart: 'r',
  },
  pad: { up: 12, left: 14, down: 13, right: 15, dash: 0, power: 1, whole: 8, pause: 9 },
};

/** The one after these is the system's own. */
export const PAD_BUTTONS = 16;

/** Escape, Tab and Enter work the menus, and the rest belong to the browser or the system. */
export function isBindableKey(key: unknown): boolean {
  return (
    typeof key === 'string' &&
    /^([a-z]|Space|Home|End|Insert|Delete|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|(Key|Digit|Numpad(?!Enter)|Arrow|Shift|Page|Bracket|Back|Intl)\w+)$/.test(
      key,
    )
  );
}

const isButton = (button: unknown): boolean =>
  Number.isInteger(button) && Number(button) >= 0 && Number(button) < PAD_BUTTONS;

/** Whether every control has an input, and no two the same. */
function isWhole(table: unknown, usual: object, isInput: (input: unknown) => boolean): boolean {
  const entries = Object.entries(table ?? {});
  const inputs = entries.flatMap(([name, input]) =>
    Object.hasOwn(usual, name) && isInput(input) ? [input] : [],
  );
  return [entries.length, new Set(inputs).size].every((count) => count === Object.keys(usual).length);
}

export function isBindings(value: unknown): value is Bindings {
  const { keys, pad }: { keys?: unknown; pad?: unknown } = Object(value);
  return isWhole(keys, DEFAULT_BINDINGS.keys, isBindableKey) && isWhole(pad, DEFAULT_BINDINGS.pad, isButton);
}

export function controlsIn<Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] {
  return Object.keys(table).filter((name): name is Name => name in table);
}

export function holderOf<Name extends string, Input>(
  table: Readonly<Record<Name, Input>>,
  input: Input,
): Name | undefined {
  return controlsIn(table).find((name) => table[name] === input);
}

export const bindings: Signal<Bindings> = signal(DEFAULT_BINDINGS);

/** The `id` of the pad that was last touched, until a key or a pointer is. Hints follow it. */
export const padInUse: Signal<string | null> = signal(null);

/** From now on, the bindings outlive the page and are the same in every tab. */
export function keepBindings(): void {
  const stored = remembered('bindings', DEFAULT_BINDINGS, isBindings);
  stored.subscribe((value) => (bindings.value = value));
  bindings.subscribe((value) => (stored.value = value));
}
