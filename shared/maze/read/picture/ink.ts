import { forEachPiece } from '../pieces.js';
import { LIGHTEST, type Shade, type Tones } from './tones.js';

/** `right` and `bottom` are just past the last pixel. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The pixels that are wall, if one shade is taken for it. */
export interface Ink extends Pick<Tones, 'width' | 'isBlurred'> {
  readonly shade: Shade;
  /** 1 for wall. */
  readonly mask: Uint8Array;
  readonly box: Box;
  /** Whether there is ink outside the box, such as a title. */
  readonly hasMore: boolean;
}

/** Under a half, since a scaled hairline spreads over two pale pixels. */
const INKED = 0.42 * LIGHTEST;
/** A connected piece is part of the maze if it is this long, as a share of the longest. Letters and arrows are shorter. */
const LEAST_PIECE = 0.3;

export const lengthOf = ({ left, top, right, bottom }: Box): number => right - left + bottom - top;

const emptyBox = (): Box => ({ left: Infinity, top: Infinity, right: 0, bottom: 0 });

function grow(box: Box, { left, top, right, bottom }: Box): Box {
  box.left = Math.min(box.left, left);
  box.top = Math.min(box.top, top);
  box.right = Math.max(box.right, right);
  box.bottom = Math.max(box.bottom, bottom);
  return box;
}

function boxRound(pixels: Int32Array, width: number): Box {
  const box = emptyBox();
  for (const pixel of pixels) {
    const left = pixel % width;
    const top = (pixel - left) / width;
    grow(box, { left, top, right: left + 1, bottom: top + 1 });
  }
  return box;
}

export function inkOf({ width, levels, isBlurred }: Tones, shade: Shade): Ink {
  const mask = levels.map((level) =>
    Number(level <= LIGHTEST && (shade === 'light' ? level : LIGHTEST - level) >= INKED),
  );
  const all = emptyBox();
  const pieces: Box[] = [];
  let longest = 0;
  forEachPiece(mask.slice(), width, (pixels) => {
    const piece = boxRound(pixels, width);
    grow(all, piece);
    longest = Math.max(longest, lengthOf(piece));
    if (lengthOf(piece) >= LEAST_PIECE * longest) pieces.push(piece);
  });
  const box = pieces.filter((piece) => lengthOf(piece) >= LEAST_PIECE * longest).reduce(grow, emptyBox());
  return { shade, width, isBlurred, mask, box, hasMore: lengthOf(all) > lengthOf(box) + 4 };
}
