import { isNonEmpty, minBy, range } from '../../../base/lists.js';
import { clamp } from '../../../base/numbers.js';
import { MazeError } from '../../maze.js';

/** Four bytes a pixel: red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A picture in its two main colours. */
export interface Tones {
  readonly width: number;
  /** For each pixel, from 0 for the dark colour to `LIGHTEST` for the light, or above that for one of `HUES`. */
  readonly levels: Uint8Array;
  /** Whether its pixels blend the two, as after scaling or in a JPEG. It then has no tiles of a single pixel. */
  readonly isBlurred: boolean;
}

export const SHADES = ['dark', 'light'] as const;
export type Shade = (typeof SHADES)[number];
export const LIGHTEST = 100;
/** Colours in which people mark the ends, or draw the way through. */
export const HUES = ['red', 'green', 'blue'] as const;

type Colour = readonly [red: number, green: number, blue: number];

const SAMPLED_PIXELS = 250_000;
/** Distances between colours, where black to white is 441. */
const LEAST_CONTRAST = 60;
const OFF_COLOUR = 90;

const distance = (a: Colour, b: Colour): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const brightness = ([red, green, blue]: Colour): number => 0.3 * red + 0.59 * green + 0.11 * blue;

function sampleOf({ width, height }: Pixels): number[] {
  // The golden ratio never falls in step with a maze's own period.
  const count = Math.min(width * height, SAMPLED_PIXELS);
  const pixelAt = (at: number): number => Math.floor(((at * 0.6180339887) % 1) * width * height);
  return range(count).map((at) => 4 * (count === width * height ? at : pixelAt(at)));
}

/** What shows through where the picture is clear: white, unless all that is drawn is light. */
function backdropOf(bytes: DataView, sample: readonly number[]): number {
  const isDark = (at: number): boolean =>
    brightness([bytes.getUint8(at), bytes.getUint8(at + 1), bytes.getUint8(at + 2)]) < 160;
  const drawn = sample.filter((at) => bytes.getUint8(at + 3) > 127);
  return drawn.filter(isDark).length * 10 < drawn.length ? 0 : 255;
}

/** The two colours that stand out from each other over the most pixels. */
function mainColours(colours: readonly Colour[]): [Colour, Colour] {
  const bins = new Map<number, { colour: Colour; count: number }>();
  for (const colour of colours) {
    const key = ((colour[0] >> 5) << 6) | ((colour[1] >> 5) << 3) | (colour[2] >> 5);
    const { colour: mean, count } = bins.get(key) ?? { colour, count: 0 };
    const blend = (at: 0 | 1 | 2): number => (mean[at] * count + colour[at]) / (count + 1);
    bins.set(key, { colour: [blend(0), blend(1), blend(2)], count: count + 1 });
  }
  const all = [...bins.values()];
  if (!isNonEmpty(all)) throw new MazeError('picture-blank');
  const farFrom = (other: Colour): Colour =>
    minBy(all, ({ colour, count }) => -count * distance(colour, other) ** 4).colour;
  // In a blurred picture the commonest colour may be a blend, so each is chosen as the other's opposite.
  const second = farFrom(minBy(all, ({ count }) => -count).colour);
  const first = farFrom(second);
  if (distance(first, second) < LEAST_CONTRAST) throw new MazeError('picture-blank');
  return [first, farFrom(first)];
}

export function tonesOf(pixels: Pixels): Tones {
  const { width, height, data } = pixels;
  const sample = sampleOf(pixels);
  const bytes = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const backdrop = backdropOf(bytes, sample);
  const channel = (at: number, which: number): number =>
    backdrop + ((bytes.getUint8(at + which) - backdrop) * bytes.getUint8(at + 3)) / 255;
  const mains = mainColours(sample.map((at) => [channel(at, 0), channel(at, 1), channel(at, 2)]));
  const [dark, light] = brightness(mains[0]) < brightness(mains[1]) ? mains : [mains[1], mains[0]];
  const [toRed, toGreen, toBlue] = [light[0] - dark[0], light[1] - dark[1], light[2] - dark[2]];
  const squaredLength = distance(dark, light) ** 2;

  const levels = new Uint8Array(width * height);
  for (let pixel = 0; pixel < levels.length; pixel++) {
    const red = channel(pixel * 4, 0) - dark[0];
    const green = channel(pixel * 4, 1) - dark[1];
    const blue = channel(pixel * 4, 2) - dark[2];
    const along = (red * toRed + green * toGreen + blue * toBlue) / squaredLength;
    // What is left of the colour once the blend of the two main ones is taken away.
    const offRed = red - along * toRed;
    const offGreen = green - along * toGreen;
    const offBlue = blue - along * toBlue;
    if (offRed ** 2 + offGreen ** 2 + offBlue ** 2 < OFF_COLOUR ** 2) {
      levels[pixel] = Math.round(clamp(along, 0, 1) * LIGHTEST);
    } else {
      const most = Math.max(offRed, offGreen, offBlue);
      levels[pixel] = LIGHTEST + (most === offRed ? 1 : most === offGreen ? 2 : 3);
    }
  }
  const blends = sample.filter((at) => Math.abs(levels[at / 4]! - LIGHTEST / 2) < 0.35 * LIGHTEST);
  return { width, levels, isBlurred: blends.length > 0.03 * sample.length };
}
