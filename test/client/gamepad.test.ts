import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { listenToGamepads } from '../../client/input/gamepad.js';
import { DASH } from '../../shared/race/commands.js';

const button = { pressed: false };
let dialog, acts, hasFocus;

const listen = () => listenToGamepads((action) => acts.push(action), false, new AbortController().signal);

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

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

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
