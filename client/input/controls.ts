/** The dialog on top, or else the page. */
export function frontLayer(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

/** Those of a kind that a player can see and reach. */
export function controlsInFront(selector: string): HTMLElement[] {
  return [...frontLayer().querySelectorAll<HTMLElement>(selector)].filter(
    (each) => each.offsetWidth > 0 && !each.closest('details:not([open]) > :not(summary)'),
  );
}

/** Whether a pointer is on something to press, and so is not steering. */
export function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest('a, button, input, select, dialog, .chat') !== null;
}
