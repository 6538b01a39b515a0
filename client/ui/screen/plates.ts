import { INK } from '../../art/palette.js';
import { disc } from '../../art/shapes.js';
import { LABEL_FONT, label } from '../../game/labels.js';
import { fill, inked, type Sprite, square, stroke } from '../../game/sprites.js';

const LONGEST_NAME_TILES = 6.2;
/** Browsers will not lay out a font a fraction of a pixel high. */
const ENLARGEMENT = 40;

const shortNames = new Map<string, string>();

/** The list has the whole name. */
export function shortened(name: string): string {
  let short = shortNames.get(name) ?? name;
  for (const letters = Array.from(name); label(short, INK.light).width > LONGEST_NAME_TILES;) {
    letters.pop();
    short = `${letters.join('').trimEnd()}…`;
  }
  shortNames.set(name, short);
  return short;
}

/** Words on a plate, baked `size` times as large as a label so that they stay sharp. */
export function plate(text: string, ink: string, ground: string, size: number): Sprite {
  const [width, height] = [label(text, ink).width + 0.1, 1.08];
  return {
    name: `plate ${ink} ${ground} ${size} ${text}`,
    width: width * size,
    height: height * size,
    draw(pen) {
      pen.scale(size, size);
      pen.beginPath();
      pen.roundRect(-width / 2, -height / 2, width, height, 0.3);
      pen.fillStyle = ground;
      pen.fill();
      pen.scale(1 / ENLARGEMENT, 1 / ENLARGEMENT);
      [pen.font, pen.textAlign, pen.textBaseline, pen.fillStyle] = [LABEL_FONT, 'center', 'middle', ink];
      pen.fillText(text, 0, 2, (width - 0.3) * ENLARGEMENT);
    },
  };
}

/** The ring round the leader, and its radius. */
export const LAUREL_TILES = 1.4;
export const LAUREL = square('laurel', 3.2, (pen) => {
  stroke(pen, disc(LAUREL_TILES - 0.1), INK.night, 0.5);
  stroke(pen, disc(LAUREL_TILES - 0.1), INK.key, 0.26);
});

/** Points down, from a plate to its racer. */
export const spike = inked((ink) => square(`spike ${ink}`, 1.2, (pen) => fill(pen, 'M-.5-.3H.5L0 .4Z', ink)));
