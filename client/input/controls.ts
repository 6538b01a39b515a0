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
