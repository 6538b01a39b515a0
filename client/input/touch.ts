import { type Direction, nearestDirection } from '../../shared/maze/grid.js';
import { tap } from '../../shared/race/commands.js';
import { isOnControl } from './controls.js';
import type { Act } from './held.js';

const SWIPE_PX = 16;
/** A finger that keeps moving one way asks again this often, which makes a long swipe count like a held key. */
const REPEAT_MS = 200;

const TAP_MS = 250;

interface Finger {
  x: number;
  y: number;
  direction: Direction | null;
  readonly downMs: number;
  sentMs: number;
}

/** A swipe is a tap and never a hold, so no lost finger can leave a direction stuck. */
export function listenToSwipes(surface: HTMLElement, act: Act, onTap: () => void, signal: AbortSignal): void {
  const fingers = new Map<number, Finger>();
  const onDown = (event: PointerEvent): void => {
    const { pointerId, clientX, clientY, timeStamp } = event;
    if (event.pointerType !== 'mouse' && !isOnControl(event))
      fingers.set(pointerId, { x: clientX, y: clientY, direction: null, downMs: timeStamp, sentMs: 0 });
  };
  const onMove = ({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    const [across, down] = [clientX - finger.x, clientY - finger.y];
    if (Math.hypot(across, down) < SWIPE_PX) return;
    const direction = nearestDirection(across, down);
    // Measuring from here on lets one finger draw a whole route without lifting.
    finger.x = clientX;
    finger.y = clientY;
    if (direction === finger.direction && timeStamp - finger.sentMs < REPEAT_MS) return;
    finger.direction = direction;
    finger.sentMs = timeStamp;
    act(tap(direction));
  };
  const onEnd = ({ type, pointerId, timeStamp }: PointerEvent): void => {
    const finger = fingers.get(pointerId);
    fingers.delete(pointerId);
    const isTap = type === 'pointerup' && finger?.direction === null;
    if (isTap && timeStamp - finger.downMs < TAP_MS) onTap();
  };
  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  window.addEventListener('pointerup', onEnd, { signal });
  window.addEventListener('pointercancel', onEnd, { signal });
  // Or the browser takes a quick swipe for a fling, and swallows the next tap on a button to stop it.
  surface.addEventListener('touchmove', (event) => fingers.size > 0 && event.preventDefault(), {
    signal,
    passive: false,
  });
  // Or Safari takes a swipe from the screen's edge for Back.
  surface.addEventListener('touchstart', (event) => isOnControl(event) || event.preventDefault(), {
    signal,
    passive: false,
  });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
