import { expect, test } from 'vitest';
import { historyShortcut, sheetShortcut } from '../../client/ui/editor/shortcuts.js';
import { LEFT, UP } from '../../shared/maze/grid.js';

test.each([
  ['Ctrl+Z', 'z', 'KeyZ', { ctrlKey: true }, 'undo'],
  ['Cmd+Z with Caps Lock', 'Z', 'KeyZ', { metaKey: true }, 'undo'],
  ['Ctrl+Z in Cyrillic', 'я', 'KeyZ', { ctrlKey: true }, 'undo'],
  ['Ctrl+Z through an input method', 'Process', 'KeyZ', { ctrlKey: true }, 'undo'],
  ['Ctrl+Z on AZERTY', 'z', 'KeyW', { ctrlKey: true }, 'undo'],
  ['Ctrl+Shift+Z in Greek', 'Ζ', 'KeyZ', { ctrlKey: true, shiftKey: true }, 'redo'],
  ['Ctrl+Y', 'y', 'KeyY', { ctrlKey: true }, 'redo'],
  ['Ctrl+Y in Cyrillic', 'н', 'KeyY', { ctrlKey: true }, 'redo'],
  ['Ctrl+Y on QWERTZ', 'y', 'KeyZ', { ctrlKey: true }, 'redo'],
  ['Ctrl+W on AZERTY', 'w', 'KeyZ', { ctrlKey: true }, null],
  ['Ctrl+; on Dvorak', ';', 'KeyZ', { ctrlKey: true }, null],
  ['AltGr+Z in Polish', 'ż', 'KeyZ', { ctrlKey: true, altKey: true }, null],
  ['Z alone', 'z', 'KeyZ', {}, null],
])('what %s does to the history', (_, key, code, held, move) => {
  expect(historyShortcut({ key, code, ...held })).toBe(move);
});

test.each([
  ["the keypad's Enter", 'Enter', 'NumpadEnter', {}, 'draw'],
  ["the keypad's arrow", 'ArrowUp', 'Numpad8', {}, UP],
  ['A in Cyrillic', 'ф', 'KeyA', {}, LEFT],
  ["the browser's Back", 'ArrowLeft', 'ArrowLeft', { altKey: true }, null],
  ["the browser's bookmark", 'd', 'KeyD', { ctrlKey: true }, null],
])('what %s does on the sheet', (_, key, code, held, action) => {
  expect(sheetShortcut({ key, code, ...held })).toBe(action);
});
