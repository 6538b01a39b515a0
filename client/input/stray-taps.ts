import { controlsInFront } from './controls.js';

// A control that has just appeared, moved or changed its words lets pointers pass for a moment, since a tap that lands
// on it then was aimed at what was there before. Keyboards and gamepads press what has the focus, and are not held up.

/** Nobody sees a control and presses it sooner than this. */
const REACTION_MS = 250;
/** Taps this close in time and place belong to one another. */
const [DOUBLE_TAP_MS, NEAR_PX] = [500, 24];
/** A touch is given to what is under it just after it lifts, so a control that it landed on too soon waits for that. */
const [LONGEST_PRESS_MS, LIFT_MS] = [1000, 80];
/** A race's own buttons change their words in play, and must never miss a press. */
const CONTROLS = ':is(a[href], button, input, label, select, summary):not(.action-button)';

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Pose extends Point {
  readonly words: string;
}

/** From the layout, which scrolling and animations leave alone. A number that counts changes no meaning. */
function poseOf(control: HTMLElement): Pose {
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2];
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent)
    [x, y] = [x + box.offsetLeft, y + box.offsetTop];
  return { x, y, words: (control.getAttribute('aria-label') ?? control.textContent).replace(/[\d+]/g, '') };
}

function hasChanged({ offsetWidth, offsetHeight }: HTMLElement, was: Pose | undefined, now: Pose): boolean {
  if (was?.words !== now.words) return true;
  return Math.abs(now.x - was.x) > offsetWidth / 2 || Math.abs(now.y - was.y) > offsetHeight / 2;
}

function isNear(control: Element, { x, y }: Point): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom)) <= NEAR_PX;
}

/** A surface to draw on is too large to hold up, so it refuses only a tap that repeats one on whatever covered it. */
function guardDrawing(): void {
  let last = { x: -Infinity, y: -Infinity, atMs: -Infinity };
  const onDown = (event: PointerEvent): void => {
    const { target, clientX: x, clientY: y, timeStamp: atMs } = event;
    if (target instanceof Element && target.closest('[role=application]')) {
      if (atMs > last.atMs + DOUBLE_TAP_MS || Math.hypot(x - last.x, y - last.y) > NEAR_PX) return;
      event.stopPropagation();
    }
    last = { x, y, atMs };
  };
  window.addEventListener('pointerdown', onDown, { capture: true });
}

export function ignoreStrayTaps(root: Element): void {
  guardDrawing();
  let poses = new Map<HTMLElement, Pose>();
  /** Where a mouse is. A finger may be about to land anywhere. */
  let mouse: Point | null = matchMedia('(pointer: coarse)').matches ? null : { x: -Infinity, y: -Infinity };
  let lastTap = { x: -Infinity, y: -Infinity, endMs: -Infinity };
  /** Each with the time of the first frame that showed it, and whether it came up under a tap. */
  const settling = new Map<HTMLElement, { shownMs?: number; readonly isUnderTaps: boolean }>();
  let frame = 0;

  const wasTappedWithin = (ms: number, control: Element): boolean =>
    performance.now() < lastTap.endMs + ms && isNear(control, lastTap);

  const wake = (): void => {
    const nowMs = performance.now();
    for (const [control, state] of settling) {
      state.shownMs ??= nowMs;
      if (
        nowMs < state.shownMs + REACTION_MS ||
        wasTappedWithin(state.isUnderTaps ? DOUBLE_TAP_MS : LIFT_MS, control)
      )
        continue;
      settling.delete(control);
      control.removeAttribute('data-settling');
    }
    frame = settling.size > 0 ? requestAnimationFrame(wake) : 0;
  };

  const look = (): void => {
    const before = poses;
    poses = new Map(controlsInFront(CONTROLS).map((control) => [control, poseOf(control)]));
    const changed = [...poses].filter(([control, pose]) => hasChanged(control, before.get(control), pose));
    const inReach = changed.map(([control]) => control).filter((control) => !mouse || isNear(control, mouse));
    for (const control of inReach)
      settling.set(control, { isUnderTaps: wasTappedWithin(DOUBLE_TAP_MS, control) });
    // Last, so that the page is laid out only once.
    for (const control of inReach) control.setAttribute('data-settling', '');
    if (inReach.length > 0) frame ||= requestAnimationFrame(wake);
  };

  const track = ({ type, pointerType, clientX: x, clientY: y }: PointerEvent): void => {
    mouse = pointerType === 'mouse' ? { x, y } : null;
    if (type !== 'pointermove')
      lastTap = { x, y, endMs: performance.now() + (type === 'pointerdown' ? LONGEST_PRESS_MS : 0) };
  };
  for (const type of ['pointermove', 'pointerdown', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, track, { capture: true, passive: true });
  new MutationObserver(look).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open', 'aria-label'],
  });
}
