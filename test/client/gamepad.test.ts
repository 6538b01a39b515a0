import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { bindings, DEFAULT_BINDINGS } from '../../client/input/bindings.js';
import { listenToGamepads, ownPads } from '../../client/input/gamepad.js';
import { rebindButton } from '../../client/input/rebind.js';
import { UP } from '../../shared/maze/grid.js';
import { DASH, hold, POWER } from '../../shared/race/commands.js';

const button = { pressed: false };
let dialog, acts, hasFocus;

const listen = () =>
  listenToGamepads(
    { act: (action) => acts.push(action), signal: new AbortController().signal },
    ownPads,
    false,
  );

function setButton(pressed) {
  button.pressed = pressed;
  vi.advanceTimersToNextTimer();
}

beforeEach(() => {
  [dialog, acts, button.pressed, hasFocus] = [null, [], false, true];
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { getGamepads: () => [{ mapping: 'standard', axes: [], buttons: [button] }] });
  vi.stubGlobal('document', { querySelector: () => dialog, hasFocus: () => hasFocus });
});

afterEach(() => {
  vi.useRealTimers().unstubAllGlobals();
  bindings.value = DEFAULT_BINDINGS;
});

test('a press before the first look at the pad is not lost', () => {
  listen();
  setButton(true);
  expect(acts).toEqual([DASH]);
});

test('a button that is still down from a menu dashes only when it is pressed again', () => {
  button.pressed = true;
  listen();
  setButton(true);
  expect(acts).toEqual([]);
  setButton(false);
  setButton(true);
  expect(acts).toEqual([DASH]);
});

test('a press while another window has the focus is ignored', () => {
  listen();
  hasFocus = false;
  setButton(true);
  expect(acts).toEqual([]);
});

test('the press that closes a dialog is no dash', () => {
  listen();
  dialog = {};
  setButton(true);
  dialog = null;
  setButton(true);
  expect(acts).toEqual([]);
});

/** What a press of one button comes to, on a pad that is not among the browser's own. */
function actsOf(pressed) {
  const [heard, listeners] = [[], new AbortController()];
  const pad = { axes: [], buttons: [] };
  listenToGamepads({ act: (action) => heard.push(action), signal: listeners.signal }, () => [pad], true);
  pad.buttons[pressed] = { pressed: true };
  setButton(true);
  const all = [...heard];
  listeners.abort();
  return all;
}

test('a listener hears only the pads that it is given, and spare buttons work until one is changed', () => {
  expect([0, 1, 7, 4, 12, 8].map(actsOf)).toEqual([[DASH], [POWER], [DASH], [POWER], [hold(UP)], []]);
  bindings.value = rebindButton(rebindButton(DEFAULT_BINDINGS, 'dash', 7).bindings, 'up', 3).bindings;
  expect([0, 1, 7, 4, 12, 3].map(actsOf)).toEqual([[], [POWER], [DASH], [], [], [hold(UP)]]);
});
