/** A system can be set to allow slower double clicks than `ignoreStrayTaps` waits for. */
export function ignoreStrayDoubleClicks(): void {
  let pressed: WeakRef<Element> | null = null;
  const onClick = (event: MouseEvent): void => {
    if (event.detail > 1 && pressed && !pressed.deref()?.isConnected) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const control = event.target instanceof Element ? event.target.closest('button, a') : null;
      pressed = control && new WeakRef(control);
    }
  };
  window.addEventListener('click', onClick, { capture: true });
}

/** For a button that toggles or confirms, where the second half of a double click would undo or overshoot. */
export function onSingleClick(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => (detail > 1 ? undefined : action());
}
