import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_BINDINGS as USUAL, isBindableKey, isBindings } from '../../client/input/bindings.js';
import { controlOf, guardGameKeys, listenToKeyboard, shortcutOf } from '../../client/input/keyboard.js';
import { isKeycap, nameOfButton, nameOfKey } from '../../client/input/names.js';
import { rebindButton, rebindKey } from '../../client/input/rebind.js';
import { LEFT, UP } from '../../shared/maze/grid.js';
import { DASH, hold, POWER, RELEASE } from '../../shared/race/commands.js';
import { TICK_MS } from '../../shared/race/rules.js';
import { speakIn } from '../support/language.js';

/** On a US keyboard, unless it types something else. */
const stroke = (code, key = code.replace(/^(Key|Digit)/, '').toLowerCase()) => ({ code, key });

afterEach(() => void vi.unstubAllGlobals());

test.each([
  [stroke('KeyW', 'z'), { hand: 'left', control: 'up' }],
  [stroke('Slash', '?'), { hand: 'right', control: 'dash' }],
  [stroke('Numpad4', 'ArrowLeft'), { hand: 'right', control: 'left' }],
  [stroke('Numpad4', '4'), null],
  [stroke('KeyM'), null],
])('%j works %j', (key, control) => expect(controlOf(key)).toEqual(control));

test('a shortcut keeps its name on a new key, and its old key does nothing', () => {
  const { bindings, swapped } = rebindKey(USUAL, 'restart', stroke('Backspace'));
  expect(swapped).toBe(null);
  expect([stroke('Backspace'), stroke('KeyR')].map((key) => shortcutOf(key, bindings))).toEqual(['KeyR', '']);
});

test('a clash swaps, even with a shortcut that goes by its letter on another layout', () => {
  const azertyM = stroke('Semicolon', 'm');
  const { bindings, swapped } = rebindKey(USUAL, 'left.dash', azertyM);
  expect(swapped).toBe('whole');
  expect(controlOf(azertyM, bindings)).toEqual({ hand: 'left', control: 'dash' });
  expect(shortcutOf(stroke('Space', ' '), bindings)).toBe('KeyM');
  expect(rebindButton(USUAL, 'dash', 9)).toMatchObject({
    swapped: 'pause',
    bindings: { pad: { dash: 9, pause: 0 } },
  });
});

test('a keypad digit that steers is no longer an emote, and takes nothing from the top row', () => {
  const { bindings, swapped } = rebindKey(USUAL, 'right.left', stroke('Numpad4', '4'));
  expect(swapped).toBe(null);
  expect([stroke('Numpad4', '4'), stroke('Digit4')].map((key) => shortcutOf(key, bindings))).toEqual([
    'Numpad4',
    'Digit4',
  ]);
});

test('after any changes, every control has a key of its own that works it', () => {
  const codes =
    'KeyW KeyA KeyS KeyD KeyE KeyM KeyP KeyR KeyQ Space Slash Period ArrowUp ArrowDown ArrowLeft ArrowRight Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 ShiftLeft'.split(
      ' ',
    );
  const change = fc.tuple(fc.constantFrom(...Object.keys(USUAL.keys)), fc.constantFrom(...codes));
  const staysWhole = (changes) => {
    const bindings = changes.reduce(
      (from, [control, code]) => rebindKey(from, control, stroke(code)).bindings,
      USUAL,
    );
    const worked = codes.map((code) => {
      const [found, shortcut] = [controlOf(stroke(code), bindings), shortcutOf(stroke(code), bindings)];
      return found ? `${found.hand}.${found.control}` : /^(Key[MPR]|Digit\d)$/.test(shortcut) && shortcut;
    });
    expect(isBindings(bindings)).toBe(true);
    expect(worked.filter(Boolean)).toHaveLength(Object.keys(USUAL.keys).length);
    expect(new Set(worked.filter(Boolean)).size).toBe(Object.keys(USUAL.keys).length);
  };
  fc.assert(fc.property(fc.array(change, { maxLength: 30 }), staysWhole), { seed: 1 });
});

test('the menus and the browser keep their keys', () => {
  const kept = [
    'Escape',
    'Tab',
    'Enter',
    'NumpadEnter',
    'ControlLeft',
    'AltRight',
    'MetaLeft',
    'F5',
    'CapsLock',
    '',
  ];
  expect(kept.filter(isBindableKey)).toEqual([]);
});

test.each([
  ['nothing', null],
  ['a word', 'keys'],
  ['no pad', { keys: USUAL.keys }],
  ['a control left out', { ...USUAL, keys: { ...USUAL.keys, whole: undefined } }],
  ['a control too many', { ...USUAL, pad: { ...USUAL.pad, jump: 3 } }],
  ['two on one key', { ...USUAL, keys: { ...USUAL.keys, whole: 'Space' } }],
  ['a key that is kept', { ...USUAL, keys: { ...USUAL.keys, whole: 'Tab' } }],
  ['a button that no pad has', { ...USUAL, pad: { ...USUAL.pad, dash: 40 } }],
])('stored bindings with %s are refused', (_, stored) => expect(isBindings(stored)).toBe(false));

const listening = (act, signal = new AbortController().signal) => ({ act, signal, tickMs: TICK_MS });

test('two hands steer two racers at once', () => {
  const page = new EventTarget();
  vi.stubGlobal('window', page).stubGlobal('document', page).stubGlobal('Element', Map);
  const acts = { left: [], right: [] };
  for (const hand of ['left', 'right'])
    listenToKeyboard(
      listening((action) => acts[hand].push(action)),
      [hand],
    );
  const send = (type, code) => page.dispatchEvent(Object.assign(new Event(type), stroke(code)));
  for (const code of ['KeyW', 'ArrowLeft', 'Slash', 'KeyE']) send('keydown', code);
  send('keyup', 'KeyW');
  expect(acts).toEqual({ left: [hold(UP), POWER, RELEASE], right: [hold(LEFT), DASH] });
});

test('a dash that is still being hammered after a race presses nothing, and quick find never opens', () => {
  const page = Object.assign(new EventTarget(), { querySelector: () => null });
  vi.stubGlobal('window', page).stubGlobal('document', page).stubGlobal('Element', Map);
  const reachesPage = (type, key, value) =>
    page.dispatchEvent(
      Object.defineProperty(Object.assign(new Event(type, { cancelable: true }), key), 'timeStamp', {
        value,
      }),
    );
  const race = new AbortController();
  guardGameKeys();
  listenToKeyboard(
    listening(() => null, race.signal),
    ['left'],
  );
  reachesPage('keydown', stroke('Space'), 0);
  race.abort();
  expect([500, 2500].map((atMs) => reachesPage('keydown', stroke('Space'), atMs))).toEqual([false, true]);
  expect(reachesPage('keypress', stroke('Slash', '/'), 9000)).toBe(false);
});

test('keys and buttons are named as they are marked', () => {
  speakIn('es');
  const keycaps = { KeyW: 'z', Minus: 'ß' };
  const names = ['KeyW', 'KeyS', 'Minus', 'Slash', 'm', 'Space', 'NumpadAdd', 'Digit1'].map((key) =>
    nameOfKey(key, keycaps),
  );
  expect(names).toEqual(['Z', 'S', 'ß', '/', 'M', 'Espacio', 'Num +', '1']);
  expect([isKeycap('Semicolon', 'ñ'), isKeycap('KeyW', 'ц'), isKeycap('Digit1', '&')]).toEqual([
    true,
    false,
    false,
  ]);
  expect(['Xbox', 'Vendor: 054c', 'Vendor: 057e'].map((id) => nameOfButton(0, id))).toEqual(['A', '✕', 'B']);
});
