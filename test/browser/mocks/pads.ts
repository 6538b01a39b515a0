/** Runs in the page before the game. As in a real browser, no gamepad shows until one is pressed. */
function mockPads() {
  const pads = [null, null, null, null];
  let areShown = false;
  const unplugged = new Set();
  navigator.getGamepads = () => pads.map((pad, index) => (areShown && !unplugged.has(index) ? pad : null));
  window.setPad = (index, down) => {
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
    pads[index] = { id: 'Test pad', index, mapping: 'standard', axes: [0, 0], buttons };
    if (!areShown) dispatchEvent(new Event('gamepadconnected'));
    areShown = true;
  };
  window.plugPad = (index, isIn) => (isIn ? unplugged.delete(index) : unplugged.add(index));
}

export const withPads = (context) => context.addInitScript(mockPads);

/** In the standard mapping. The directions are in the game's order. */
export const BUTTONS = { a: 0, b: 1, ways: [15, 13, 14, 12] };

export function padOf({ page }, index) {
  const hold = (...buttons) => page.evaluate(([at, down]) => window.setPad(at, down), [index, buttons]);
  return {
    hold,
    /** Holds a button until something has come of it. */
    async press(button, outcome) {
      await hold(button);
      await outcome();
      await hold();
    },
    steer: (way) => hold(BUTTONS.ways[way]),
    plug: (isIn) => page.evaluate(([at, value]) => window.plugPad(at, value), [index, isIn]),
  };
}
