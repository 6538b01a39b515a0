import { expect, test } from 'vitest';
import { shortcutOf } from '../../client/input/keyboard.js';

test.each([
  ['a keypad digit', '2', 'Numpad2', 'Digit2'],
  ['a keypad digit with Num Lock off', 'End', 'Numpad1', 'Digit1'],
  ['the top row on AZERTY', '&', 'Digit1', 'Digit1'],
  ['M on AZERTY', 'm', 'Semicolon', 'KeyM'],
  ['R on Dvorak, with Caps Lock', 'R', 'KeyO', 'KeyR'],
  ['P on Dvorak, which is where R is on QWERTY', 'p', 'KeyR', 'KeyP'],
  ['the place of R in Cyrillic', 'к', 'KeyR', 'KeyR'],
  ['R on Colemak, which steers and must not restart', 'r', 'KeyS', 'KeyS'],
  ['Caps Lock set to be Escape', 'Escape', 'CapsLock', 'Escape'],
])('%s is the shortcut that it looks like', (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
