import { PAD_BUTTONS } from './bindings.js';
import { standardPads, stickDirection } from './gamepad.js';

/**
 * Reports the next button that is pressed on any pad, or null for a push of the stick. It does so as that is let go,
 * or the menus would take it for a press of their own. Whatever is down to begin with does not count.
 */
export function captureButton(onPress: (button: number | null) => void, signal: AbortSignal): void {
  const inputsDown = (): (number | null)[] =>
    standardPads().flatMap((pad) => [
      ...pad.buttons.slice(0, PAD_BUTTONS).flatMap(({ pressed }, button) => (pressed ? [button] : [])),
      ...(stickDirection(pad) === null ? [] : [null]),
    ]);
  let before = inputsDown();
  let caught: number | null | undefined;
  const look = (): void => {
    if (signal.aborted) return;
    const down = inputsDown();
    if (caught === undefined) caught = down.find((input) => !before.includes(input));
    else if (!down.includes(caught)) return onPress(caught);
    before = down;
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** Reports the next key, and keeps it from the page. Tab and the browser's shortcuts go their usual way. */
export function captureKey(onPress: (event: KeyboardEvent) => void, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, code, ctrlKey, metaKey, altKey, repeat } = event;
    const isModifier = /^(Control|Meta|Alt)/.test(key);
    if (key === 'Tab' || (!isModifier && (ctrlKey || metaKey || altKey)) || /^F\d/.test(code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (repeat) return;
    // Firefox would click the focused button as Space comes up, by when the capture is over.
    window.addEventListener('keyup', (up) => up.code === code && up.preventDefault(), { once: true });
    onPress(event);
  };
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
}
