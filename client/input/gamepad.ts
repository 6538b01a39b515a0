import { type Direction, DOWN, LEFT, nearestDirection, RIGHT, UP } from '../../shared/maze/grid.js';
import { type Action, DASH, POWER } from '../../shared/race/commands.js';
import { type Act, HeldDirections } from './held.js';

const POLL_MS = 8;
/** Most players have no pad, and looking for one at the full rate takes a twelfth of a race's script time. */
const POLL_WITHOUT_PAD_MS = 100;
const DEAD_ZONE = 0.5;
/** In the standard mapping: the D-pad, then the face buttons, bumpers and triggers. */
const D_PAD: readonly (readonly [button: number, Direction])[] = [
  [12, UP],
  [13, DOWN],
  [14, LEFT],
  [15, RIGHT],
];
const ACTION_BUTTONS = 8;
/** The right and top face buttons, and the left bumper and trigger. With no second button to press, these dash too. */
const POWER_BUTTONS = [1, 3, 4, 6];

/** Other devices, such as pedals and some keyboards, may rest with an axis at its end. Some browsers offer gamepads only over HTTPS. */
export function standardPads(): Gamepad[] {
  // A window that is in view hears a pad even while the player is using it in another.
  if (!document.hasFocus()) return [];
  return (navigator.getGamepads?.() ?? []).filter((pad): pad is Gamepad => pad?.mapping === 'standard');
}

function directionOf({ buttons, axes: [across = 0, down = 0] }: Gamepad): Direction | null {
  const pressed = D_PAD.find(([button]) => buttons[button]?.pressed);
  if (pressed) return pressed[1];
  if (Math.hypot(across, down) < DEAD_ZONE) return null;
  return nearestDirection(across, down);
}

export function heldDirection(pads: readonly Gamepad[]): Direction | null {
  return pads.map(directionOf).find((each) => each !== null) ?? null;
}

function actionsOf({ buttons }: Gamepad, hasSecondButton: boolean): Action[] {
  return buttons
    .slice(0, ACTION_BUTTONS)
    .flatMap(({ pressed }, button) =>
      pressed ? (hasSecondButton && POWER_BUTTONS.includes(button) ? POWER : DASH) : [],
    );
}

export function listenToGamepads(act: Act, hasSecondButton: boolean, signal: AbortSignal): void {
  const held = new HeldDirections(act);
  let direction: Direction | null = null;
  const actionsDown = (pads: readonly Gamepad[]): Set<Action> =>
    new Set(pads.flatMap((pad) => actionsOf(pad, hasSecondButton)));
  // A button that is still down from a menu is no press.
  let down = actionsDown(standardPads());
  let timer = setTimeout(poll, POLL_MS);
  function poll(): void {
    const pads = standardPads();
    timer = setTimeout(poll, pads.length > 0 ? POLL_MS : POLL_WITHOUT_PAD_MS);
    // An open dialog has the pad to itself.
    const isSteering = document.querySelector('dialog[open]') === null;
    const wanted = isSteering ? heldDirection(pads) : null;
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
