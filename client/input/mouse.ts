import { DASH } from '../../shared/race/commands.js';
import type { Spot } from '../picture/picture.js';
import { isOnControl } from './controls.js';
import type { Act } from './held.js';

/** A click this soon after the window came to the front was only meant to bring it there. */
const FOCUS_MS = 150;
/** A held pointer that has moved this far asks afresh. A tremor does not. */
const FRESH_PX = 32;
const [MAIN, SECOND] = [0, 2];

/** In CSS pixels from the surface's top left. */
export interface Pointing extends Spot {
  readonly isFresh: boolean;
}

/** Returns a way to ask, once a frame, where the main button is held or has been clicked since. The second one dashes. */
export function listenToMouse(surface: HTMLElement, act: Act, signal: AbortSignal): () => Pointing | null {
  let [at, asked]: [Spot | null, Spot] = [null, { x: 0, y: 0 }];
  let [isDown, isFresh, focusedAtMs] = [false, false, -Infinity];
  const follow = ({ clientX, clientY }: PointerEvent, isClick: boolean): void => {
    const { left, top } = surface.getBoundingClientRect();
    at = { x: clientX - left, y: clientY - top };
    if (isClick || Math.hypot(at.x - asked.x, at.y - asked.y) > FRESH_PX) [asked, isFresh] = [at, true];
  };
  const onPointer = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    // A second button that goes down while the first is held comes as a move.
    const isPress = event.type === 'pointerdown' || (event.type === 'pointermove' && event.buttons & 2);
    const isMeant = isPress && !isOnControl(event) && event.timeStamp > focusedAtMs + FOCUS_MS;
    if (isMeant && event.button === SECOND) act(DASH);
    const isClick = Boolean(isMeant) && event.type === 'pointerdown' && event.button === MAIN;
    isDown = isClick || (isDown && (event.buttons & 1) !== 0);
    if (isDown) follow(event, isClick);
  };
  surface.addEventListener('pointerdown', onPointer, { signal });
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, onPointer, { signal });
  window.addEventListener('focus', ({ timeStamp }) => (focusedAtMs = timeStamp), { signal });
  window.addEventListener('blur', () => (isDown = false), { signal });
  return () => {
    const pointing = at && (isDown || isFresh) ? { ...at, isFresh } : null;
    isFresh = false;
    return pointing;
  };
}
