import { COL_STEP, type Direction, ROW_STEP } from '../../shared/maze/grid.js';
import { clamp } from '../../shared/base/numbers.js';
import { bindings, DEFAULT_BINDINGS, holderOf, PAD_BUTTONS, padInUse } from './bindings.js';
import { controlsInFront, frontLayer } from './controls.js';
import { hasOwnPad, heldDirection, ownPads, stickDirection } from './gamepad.js';
import { COOL_DOWN_MS } from './keyboard.js';
import { setOwnPad } from './own-pads.js';

const [FIRST_REPEAT_MS, REPEAT_MS] = [400, 130];
/** In the standard mapping. Menus keep these and the D-pad whatever a race's buttons are, so nobody can be locked out. */
const [PRESS, BACK, START] = [0, 1, 9];
const BUTTONS = Array.from({ length: PAD_BUTTONS }, (_, button) => button);
const PAUSE_OR_RESUME =
  '.paused .primary, .race:not(.replay, :has(.paused)) .race-tools > button:last-of-type';
/** A control that lies to one side counts as this many times further off. */
const SIDEWAYS_COST = 3;
const CONTROLS = ':is(button, a[href], select, summary, input:not([type=text], [type=file])):not(:disabled)';

function nearest(from: Element, way: Direction, others: readonly HTMLElement[]): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const costOf = (other: Element): number => {
    const { left, right, top, bottom } = other.getBoundingClientRect();
    const [ahead, aside] =
      ROW_STEP[way] === 0
        ? [
            COL_STEP[way] > 0 ? left - here.right : here.left - right,
            Math.max(0, top - here.bottom, here.top - bottom),
          ]
        : [
            ROW_STEP[way] > 0 ? top - here.bottom : here.top - bottom,
            Math.max(0, left - here.right, here.left - right),
          ];
    return ahead < -1 ? Infinity : ahead + aside * SIDEWAYS_COST;
  };
  // A page's body scrolls under its header and its actions, so its own controls come first.
  const body = from.closest('.page-body');
  const ahead = others.filter((other) => costOf(other) < Infinity).toSorted((a, b) => costOf(a) - costOf(b));
  return ahead.find((other) => body?.contains(other)) ?? ahead[0];
}

function change(control: HTMLSelectElement | HTMLInputElement, by: number): void {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  else
    control.valueAsNumber = clamp(
      control.valueAsNumber + by * Math.ceil(Number(control.max) / 20),
      0,
      Number(control.max),
    );
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** The control in focus. If there is none, the screen's main one takes it, and this press does no more. */
function focused(): HTMLElement | null {
  const all = controlsInFront(CONTROLS);
  const current = all.find((each) => each === document.activeElement);
  if (!current) (all.find((each) => each.matches('.primary')) ?? all[0])?.focus();
  return current ?? null;
}

/** The choices of a shared vote each have a direction. Any other leaves them, and the focus then moves as usual. */
function chooseBy(way: Direction): boolean {
  const all = controlsInFront(CONTROLS);
  const choices = all.filter((each) => each.matches('[data-way]'));
  const others = all.filter((each) => !choices.includes(each));
  if (choices.length === 0 || others.some((each) => each === document.activeElement)) return false;
  const choice = choices.find(({ dataset }) => dataset.way === String(way));
  (choice ?? others.find((each) => each.closest('.actions')) ?? others[0])?.focus();
  choice?.click();
  return true;
}

function move(way: Direction): void {
  if (chooseBy(way)) return;
  const current = focused();
  if (current instanceof HTMLInputElement && current.type === 'range' && ROW_STEP[way] === 0)
    change(current, COL_STEP[way]);
  else if (current) nearest(current, way, controlsInFront(CONTROLS))?.focus();
}

const click = (selector: string): void => frontLayer().querySelector<HTMLElement>(selector)?.click();

function pressInRace(button: number): void {
  const { keys, pad } = bindings.peek();
  if (button === pad.pause) click(PAUSE_OR_RESUME);
  if (button === pad.whole) window.dispatchEvent(new KeyboardEvent('keydown', { code: keys.whole }));
}

function pressInMenus(button: number): void {
  const top = frontLayer();
  if (top instanceof HTMLDialogElement && (button === BACK || button === START)) return top.close();
  if (button === START) return click(`${PAUSE_OR_RESUME}, .primary`);
  if (button !== PRESS)
    return top === document.body && button < DEFAULT_BINDINGS.pad.up ? pressInRace(button) : undefined;
  const current = focused();
  if (current instanceof HTMLSelectElement) change(current, 1);
  else current?.click();
}

const isSteering = (): boolean =>
  document.querySelector('.steering') !== null && frontLayer() === document.body;

/** Moves the focus with the stick or the D-pad, and presses with the bottom button, wherever a racer is not being steered. */
export function steerMenusByGamepad(): void {
  let held: { way: Direction | null; repeatAtMs: number } = { way: null, repeatAtMs: 0 };
  let down: number[] = [];
  let touchedIndex: number | undefined;
  let steeredAtMs = -Infinity;
  for (const type of ['keydown', 'pointerdown'])
    window.addEventListener(type, ({ isTrusted }) => isTrusted && (padInUse.value = null), { capture: true });
  const look = (nowMs: number): void => {
    const pads = ownPads();
    const way = heldDirection(pads, DEFAULT_BINDINGS.pad);
    const pressed = BUTTONS.filter((button) => pads.some((pad) => pad.buttons[button]?.pressed));
    const touched = pads.find(
      (pad) => pad.buttons.some((each) => each.pressed) || stickDirection(pad) !== null,
    );
    // While a button is being chosen for a control, it does nothing else.
    const isCapturing = document.querySelector('[data-capturing]') !== null;
    const isTaken = isCapturing || isSteering();
    if (touched) padInUse.value = touched.id;
    if (touched && touched.index !== touchedIndex && !hasOwnPad()) setOwnPad(touched);
    touchedIndex = touched?.index;
    // Browsers show no focus ring after a mouse was last used, so the page is told to.
    if (touched) document.documentElement.classList.add('by-gamepad');
    if (way !== held.way || nowMs >= held.repeatAtMs) {
      // A direction that was held in the race does not go on into the results.
      const waitMs = isTaken ? Infinity : way === held.way ? REPEAT_MS : FIRST_REPEAT_MS;
      if (way !== null && !isTaken) move(way);
      held = { way, repeatAtMs: nowMs + waitMs };
    }
    if (isSteering()) steeredAtMs = nowMs;
    const isDashing =
      frontLayer() === document.body &&
      !document.querySelector('.paused') &&
      nowMs < steeredAtMs + COOL_DOWN_MS;
    for (const button of pressed.filter((each) => !isCapturing && !down.includes(each))) {
      const control = holderOf(bindings.peek().pad, button);
      const isStray =
        isDashing &&
        (button === PRESS || (control !== undefined && control !== 'pause' && control !== 'whole'));
      if (isSteering()) pressInRace(button);
      else if (!isStray) pressInMenus(button);
    }
    // A button that is still down from another window is no press.
    down = document.hasFocus() ? pressed : BUTTONS;
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}
