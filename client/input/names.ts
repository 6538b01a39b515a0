import { type MessageKey, t } from '../languages/translate.js';

/** What the keys at some places type on this keyboard. */
export type Keycaps = Readonly<Partial<Record<string, string>>>;

const US_SIGNS: Keycaps = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '\\',
  IntlRo: 'ろ',
  IntlYen: '¥',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowUp: '↑',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

const WORDS: Partial<Record<string, MessageKey>> = {
  Space: 'keyName.space',
  ShiftLeft: 'keyName.leftShift',
  ShiftRight: 'keyName.rightShift',
  Backspace: 'keyName.backspace',
  Insert: 'keyName.insert',
  Delete: 'keyName.delete',
  Home: 'keyName.home',
  End: 'keyName.end',
  PageUp: 'keyName.pageUp',
  PageDown: 'keyName.pageDown',
};

/** Whether what a key typed is the name on it. Digits keep theirs, and keyboards in other scripts show Latin letters too. */
export function isKeycap(code: string, typed: string): boolean {
  const isPlain = /^[\p{Script=Latin}\p{P}\p{S}]$/u.test(typed);
  return isPlain && !/^(Digit|Numpad)/.test(code);
}

export function nameOfKey(key: string, keycaps: Keycaps): string {
  const word = WORDS[key];
  if (word) return t(word);
  if (key.startsWith('Numpad'))
    return t('keyName.keypad', { key: nameOfKey(key.slice('Numpad'.length), {}) });
  const name = keycaps[key] ?? US_SIGNS[key] ?? key.replace(/^(Key|Digit)/, '');
  // The capital of ß is two letters.
  return name.toUpperCase().length === 1 ? name.toUpperCase() : name;
}

/** The first twelve buttons of the standard mapping, by what a pad's `id` says of its maker. */
const MAKERS: readonly (readonly [id: RegExp, names: string])[] = [
  [/054c|dualshock|dualsense|playstation/i, '✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3'],
  [/057e|joy-con|pro controller/i, 'B A Y X L R ZL ZR − + L3 R3'],
];
const USUAL_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3';
const D_PAD = '↑ ↓ ← →';

export function nameOfButton(button: number, padId: string): string {
  const names = MAKERS.find(([id]) => id.test(padId))?.[1] ?? USUAL_NAMES;
  return `${names} ${D_PAD}`.split(' ')[button] ?? String(button);
}
