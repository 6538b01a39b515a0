/** Runs in the page. Lists what a player could not read or press on the layer that is on top. */
export function layoutFaults() {
  const [SMALLEST_TARGET_PX, SHORTEST_NAME_PX, SLACK_PX] = [44, 40, 1.5];
  const scope =
    [...document.querySelectorAll('.paused, .race-chat, .emote-tray, dialog[open]')].at(-1) ?? document.body;
  const faults = [];
  // A control that a new size has just moved lets pointers pass for a moment, and is not covered.
  for (const control of document.querySelectorAll('[data-settling]')) delete control.dataset.settling;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, .toast, option, textarea, svg');
  const nameOf = (element) => (element.ariaLabel ?? (element.textContent || element.outerHTML)).slice(0, 40);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, top, right, bottom }) => right - left > SLACK_PX && bottom - top > SLACK_PX;
  const sticksOutAcross = (box, frame) =>
    box.left < frame.left - SLACK_PX || box.right > frame.right + SLACK_PX;
  const sticksOutDown = (box, frame) =>
    box.top < frame.top - SLACK_PX || box.bottom > frame.bottom + SLACK_PX;

  /** Whether any of a box is out of reach, the innermost element that scrolls it up and down, and what is in view of it. */
  function clipping(element, box) {
    let [scroller, seen] = [null, box];
    for (let parent = element; parent; parent = parent.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(parent);
      const frame = parent.getBoundingClientRect();
      if (overflowX !== 'visible' && sticksOutAcross(box, frame)) return { isCut: true, scroller, seen };
      if (overflowY === 'hidden' && !scroller && sticksOutDown(box, frame))
        return { isCut: true, scroller, seen };
      if (overflowY === 'auto') [scroller, seen] = [scroller ?? parent, common(seen, frame)];
      if (position === 'fixed') break;
    }
    return {
      isCut: sticksOutAcross(box, screen) || (!scroller && sticksOutDown(box, screen)),
      scroller,
      seen,
    };
  }

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data: text } = walker.currentNode;
    if (text.trim() === '' || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    // A player's own name may end in an ellipsis, so long as enough of it is left to tell who it is.
    const isShortened =
      element.matches('bdi') &&
      element.scrollWidth > element.clientWidth &&
      getComputedStyle(element).textOverflow === 'ellipsis';
    if (isShortened && element.clientWidth < SHORTEST_NAME_PX) faults.push(`cut off: ${text}`);
    for (const { left, right, top, bottom, height } of isShortened
      ? [element.getBoundingClientRect()]
      : range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      const { isCut, scroller, seen } = clipping(element, box);
      const holder = element
        .closest('button, .button, .tag, .stats, .countdown, .briefing, .help, .card, li')
        ?.getBoundingClientRect();
      const spills =
        holder &&
        (sticksOutAcross(box, holder) ||
          (element.closest('button') && !element.closest('.stop') && sticksOutDown(box, holder)));
      if (isCut || spills) faults.push(`cut off: ${text}`);
      lines.push({ node: walker.currentNode, text, box, scroller, seen });
    }
  }
  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const shared = a.scroller === b.scroller ? common(a.box, b.box) : common(a.seen, b.seen);
      if (a.node !== b.node && hasArea(shared)) faults.push(`text over text: ${a.text} and ${b.text}`);
    }
  });

  const ruler = document.createElement('canvas').getContext('2d');
  for (const control of scope.querySelectorAll('button, a[href], select, input, summary')) {
    if (!isShown(control)) continue;
    const target = control.matches('[type=checkbox], [type=file]') ? control.closest('label') : control;
    const box = target.getBoundingClientRect();
    if (Math.min(box.width, box.height) < SMALLEST_TARGET_PX - 0.5)
      faults.push(`too small: ${nameOf(target)}`);
    const shown = control.selectedOptions?.[0]?.text ?? control.placeholder;
    if (shown && !control.matches('.names select')) {
      const { font, paddingLeft, paddingRight, appearance } = getComputedStyle(control);
      ruler.font = font;
      const arrowPx = control.matches('select') && appearance !== 'none' ? 16 : 0;
      const roomPx = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrowPx;
      if (ruler.measureText(shown).width > roomPx) faults.push(`cut off: ${shown}`);
    }
    const { isCut, scroller } = clipping(target.parentElement, box);
    if (isCut) faults.push(`cut off: ${nameOf(target)}`);
    if (scroller) target.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = target.getBoundingClientRect();
    if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`covered: ${nameOf(target)}`);
  }
  // Nobody can scroll it back, once focus has moved it.
  const page = document.documentElement;
  if (page.scrollHeight > page.clientHeight) faults.push('the page itself can scroll');
  for (const scrolled of [scope, ...scope.querySelectorAll('main, .page-body, .card, ul')])
    scrolled.scrollTop = 0;
  return faults;
}
