import {
  type Direction,
  DIRECTION_NAMES,
  DOWN,
  LEFT,
  nearestDirection,
  RIGHT,
  UP,
} from '../../shared/maze/grid.js';
import { type Action, DASH, POWER } from '../../shared/race/commands.js';
import { type Bindings, bindings, controlsIn, DEFAULT_BINDINGS } from './bindings.js';
import { HeldDirections, type Listening } from './held.js';
import { isSamePad, ownPad } from './own-pads.js';

const POLL_MS = 8;
/** Most players have no pad, and looking for one at the full rate takes a twelfth of a race's script time. */
const POLL_WITHOUT_PAD_MS = 100;
const DEAD_ZONE = 0.5;
/** Of two that are down together, the earlier wins. */
const WAYS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];
/** Until a button is changed, the other face buttons, bumpers and triggers stand in for the first two. */
const SPARES = { dash: [2, 5, 7], power: [3, 4, 6] };

/** Other devices, such as pedals and some keyboards, may rest with an axis at its end. Some browsers offer gamepads only over HTTPS. */
export function pluggedPads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad): pad is Gamepad => pad?.mapping === 'standard');
}

/** Those to listen to. A window that is in view hears a pad even while the player is using it in another. */
export function standardPads(): Gamepad[] {
  return document.hasFocus() ? pluggedPads() : [];
}

/** Whether the tab's own player has a gamepad that is plugged in. */
export function hasOwnPad(): boolean {
  const own = ownPad();
  return pluggedPads().some((pad) => own && isSamePad(own, pad));
}

let isLent: (pad: Gamepad) => boolean = () => false;

/** Keeps some gamepads from the tab's own player and from the menus, until `signal` aborts. */
export function lendPads(test: typeof isLent, signal: AbortSignal): void {
  isLent = test;
  signal.addEventListener('abort', () => isLent === test && (isLent = () => false));
}

export function ownPads(): Gamepad[] {
  return standardPads().filter((pad) => !isLent(pad));
}

export function stickDirection({ axes: [across = 0, down = 0] }: Gamepad): Direction | null {
  return Math.hypot(across, down) < DEAD_ZONE ? null : nearestDirection(across, down);
}

/** The stick always steers, whichever buttons do. */
export function heldDirection(pads: readonly Gamepad[], bound: Bindings['pad']): Direction | null {
  const directionOf = (pad: Gamepad): Direction | null =>
    WAYS.find((way) => pad.buttons[bound[DIRECTION_NAMES[way]]]?.pressed) ?? stickDirection(pad);
  return pads.map(directionOf).find((each) => each !== null) ?? null;
}

/** With no second button to press, that one dashes too. */
function actionsOf({ buttons }: Gamepad, bound: Bindings['pad'], hasSecondButton: boolean): Action[] {
  const hasSpares = controlsIn(bound).every((control) => bound[control] === DEFAULT_BINDINGS.pad[control]);
  return (['dash', 'power'] as const)
    .filter((control) =>
      [bound[control], ...(hasSpares ? SPARES[control] : [])].some((at) => buttons[at]?.pressed),
    )
    .map((control) => (control === 'power' && hasSecondButton ? POWER : DASH));
}

/** `padsOf` is asked at every look, since a browser gives a fresh object for a pad each time. */
export function listenToGamepads(
  { act, signal, tickMs, passesDialogs }: Listening,
  padsOf: () => readonly Gamepad[],
  hasSecondButton: boolean,
): void {
  const held = new HeldDirections(act, tickMs);
  let direction: Direction | null = null;
  const actionsDown = (pads: readonly Gamepad[]): Set<Action> =>
    new Set(pads.flatMap((pad) => actionsOf(pad, bindings.peek().pad, hasSecondButton)));
  // A button that is still down from a menu is no press.
  let down = actionsDown(padsOf());
  let timer = setTimeout(poll, POLL_MS);
  function poll(): void {
    const pads = padsOf();
    timer = setTimeout(poll, pads.length > 0 ? POLL_MS : POLL_WITHOUT_PAD_MS);
    // An open dialog has the pad to itself.
    const isSteering = passesDialogs || document.querySelector('dialog[open]') === null;
    const wanted = isSteering ? heldDirection(pads, bindings.peek().pad) : null;
    const actions = actionsDown(pads);
    if (wanted === null) held.release('pad');
    else if (wanted !== direction) held.press('pad', wanted);
    for (const action of actions) if (isSteering && !down.has(action)) act(action);
    direction = wanted;
    down = actions;
  }
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    held.releaseAll();
  });
}
