import { paintLayers } from '../../art/layers.js';
import { INK } from '../../art/palette.js';
import { disc, FLAG_PATH, KEY_PATH, LOCK_PATH } from '../../art/shapes.js';
import { keyNumberLayers } from '../../features/door.js';
import { fill, inked, once, type Sprite, square, stroke } from '../sprites.js';

// A goal on the board is bright on dark, and glows. On a pointer it is dark on a flat disc, so neither passes for the other.

/** From a pin's centre to its tip. */
export const PIN_REACH = 1.8;
const PIN_PATH = 'M1.65 0L.6.8A1 1 0 1 1 .6-.8Z';

/** To be turned towards its target. What it points to is drawn upright on top. */
export const pin = inked((ink) =>
  square(`pin ${ink}`, 2 * PIN_REACH, (pen) => {
    stroke(pen, PIN_PATH, INK.night, 0.28);
    fill(pen, PIN_PATH, ink);
  }),
);

/** Behind a sprite that was made for dark ground. */
export const PIN_WELL = square('pin well', 1.8, (pen) => fill(pen, disc(0.85), INK.night));

export const KEY_SIGN = square('key sign', 2, (pen) => {
  pen.rotate(-Math.PI / 4);
  pen.scale(0.8, 0.8);
  stroke(pen, KEY_PATH, INK.night, 0.24);
});

/** The number that is on the key's tag and on its door. */
export const doorKeySign = once(
  (door: number) => door,
  (door): Sprite =>
    square(`door key sign ${door}`, 2, (pen) => {
      pen.scale(1.35, 1.35);
      paintLayers(pen, keyNumberLayers(door));
    }),
);

export const exitSign = once(
  (isOpen: boolean) => isOpen,
  (isOpen): Sprite =>
    square(`exit sign ${isOpen}`, 2, (pen) => {
      pen.scale(1.15, 1.15);
      stroke(pen, isOpen ? FLAG_PATH : LOCK_PATH, INK.night, 0.18);
    }),
);
