import { INK } from '../art/palette.js';
import type { Sprite } from './sprites.js';

export const LABEL_FONT = '34px "Lilita One", sans-serif';

/** Browsers will not lay out a font a fraction of a pixel high, so text is drawn this much larger and scaled down. */
const ENLARGEMENT = 40;
const OUTLINE = 10;
const WIDEST_TILES = 11;

let ruler: CanvasRenderingContext2D | undefined;
const widths = new Map<string, number>();

function measure(text: string): number {
  ruler ??= document.createElement('canvas').getContext('2d')!;
  ruler.font = LABEL_FONT;
  const width = Math.min(WIDEST_TILES, (ruler.measureText(text).width + 2 * OUTLINE) / ENLARGEMENT);
  widths.set(text, width);
  return width;
}

export function label(text: string, ink: string): Sprite {
  const width = widths.get(text) ?? measure(text);
  const draw: Sprite['draw'] = (pen) => {
    pen.scale(1 / ENLARGEMENT, 1 / ENLARGEMENT);
    [pen.font, pen.textAlign, pen.textBaseline] = [LABEL_FONT, 'center', 'middle'];
    [pen.strokeStyle, pen.lineWidth, pen.fillStyle] = [INK.night, OUTLINE, ink];
    pen.strokeText(text, 0, 2, width * ENLARGEMENT - OUTLINE);
    pen.fillText(text, 0, 2, width * ENLARGEMENT - OUTLINE);
  };
  return { name: `label ${ink} ${text}`, width, height: 1.3, isText: true, draw };
}
