import type { Direction } from '../../../shared/maze/grid.js';
import { DIRECTION_KEYS } from '../../input/keyboard.js';

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** The Latin letter that a key types. In another script it is the one at that place on a US keyboard, as in the browser's own shortcuts. */
function letterOf({ key, code }: Keystroke): string {
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}

export function historyShortcut(stroke: Keystroke): 'undo' | 'redo' | null {
  const { ctrlKey, metaKey, altKey, shiftKey } = stroke;
  // Windows reports AltGr as Ctrl and Alt, and Cmd+Y opens a Mac browser's history.
  if (altKey || !(ctrlKey || metaKey)) return null;
  if (letterOf(stroke) === 'z') return shiftKey ? 'redo' : 'undo';
  return letterOf(stroke) === 'y' && ctrlKey && !shiftKey ? 'redo' : null;
}

/** What a key does on the sheet. A keypad's arrows and Enter have codes of their own, but the same `key`. */
export function sheetShortcut({ key, code, ctrlKey, metaKey, altKey }: Keystroke): Direction | 'draw' | null {
  if (ctrlKey || metaKey || altKey) return null;
  if (key === 'Enter' || code === 'Space') return 'draw';
  return DIRECTION_KEYS[code] ?? DIRECTION_KEYS[key] ?? null;
}
