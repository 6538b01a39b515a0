import { type Direction, DOWN, LEFT, nearestDirection, RIGHT, UP } from '../../shared/maze/grid.js';
import { DASH } from '../../shared/race/commands.js';
import { type Act, HeldDirections } from './held.js';

const POLL_MS = 8;
const DEAD_ZONE = 0.5;
/** In the standard mapping: the D-pad, then the face buttons, bumpers and triggers. */
const D_PAD: readonly (readonly [button: number, Direction])[] = [
  [12, UP],
  [13, DOWN],
  [14, LEFT],
  [15, RIGHT],
];
const DASH_BUTTONS = 8;

function directionOf({ buttons, axes: [across = 0, down = 0] }: Gamepad): Direction | null {
  const pressed = D_PAD.find(([button]) => buttons[button]?.pressed);
  if (pressed) return pressed[1];
  if (Math.hypot(across, down) < DEAD_ZONE) return null;
  return nearestDirection(across, down);
}

export function listenToGamepads(act: Act, signal: AbortSignal): void {
  // Some browsers offer gamepads only over HTTPS.
  if (!('getGamepads' in navigator)) return;
  const held = new HeldDirections(act);
  let direction: Direction | null = null;
  let dashing = false;
  const timer = setInterval(() => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const wanted = pads.map(directionOf).find((each) => each !== null) ?? null;
    const wantsDash = pads.some(({ buttons }) =>
      buttons.slice(0, DASH_BUTTONS).some(({ pressed }) => pressed),
    );
    if (wanted === null) held.release('pad');
    else if (wanted !== direction) held.press('pad', wanted);
    if (wantsDash && !dashing) act(DASH);
    direction = wanted;
    dashing = wantsDash;
  }, POLL_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    held.releaseAll();
  });
}
