import { range, sum } from '../../../base/lists.js';
import { clamp } from '../../../base/numbers.js';
import { type Grid, OPEN, WALL } from '../../grid.js';
import { checkSize } from '../../maze.js';
import { borderOf } from '../census.js';
import type { Ink } from './ink.js';
import { type Lattice, latticeOf, sizeOf, type Span } from './lattice.js';

/** The maze that a picture shows if its ink is the wall. */
export interface Tracing extends Grid {
  readonly ink: Ink;
  readonly lattice: Lattice;
  /** Tiles that are partly inked. */
  readonly unclear: readonly number[];
}

/** The share of its border that a rectangular maze has walled. */
export const FRAMED = 0.7;
/** A tile is unclear if its share of ink is within this of a half. */
const UNCLEAR = 0.2;
/** A wall's thickness over a corridor's width, below which it is hard to hit. */
const HAIRLINE = 0.4;
const MOST_UNCLEAR_SHARE = 0.03;
/** Up to this many tiles a side, a maze may be mostly open rooms. */
const SMALL_SIDE = 48;

/** The pixels in the middle of a tile, clear of its blurred rim. */
function middleOf([start, end]: Span): Span {
  const [middle, size] = [(start + end) / 2, end - start];
  const count = Math.max(1, Math.floor(size / 2));
  const from = Math.round(middle - count / 2);
  return [from, from + count];
}

/** The share of a tile's pixels that pass a test. */
export function shareIn(across: Span, down: Span, passes: (x: number, y: number) => boolean): number {
  const [[left, right], [top, bottom]] = [middleOf(across), middleOf(down)];
  let count = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) if (passes(x, y)) count++;
  return count / ((right - left) * (bottom - top));
}

function sample(ink: Ink, lattice: Lattice): Tracing {
  const { width, mask, box } = ink;
  const { across, down } = lattice;
  const [rows, cols] = [down.length, across.length];
  checkSize(rows, cols);
  // An outer tile may be cut off by the picture's edge.
  const isInk = (x: number, y: number): boolean =>
    mask[clamp(y, box.top, box.bottom - 1) * width + clamp(x, box.left, box.right - 1)] === 1;
  // A hairline may lie a pixel to either side of its place.
  const isHairline = lattice.thickness < HAIRLINE;
  const withSlack = (spans: readonly Span[]): { span: Span; slack: number }[] => {
    const meanSize = sum(spans.map(sizeOf)) / spans.length;
    return spans.map((span) => ({ span, slack: Number(isHairline && sizeOf(span) < meanSize) }));
  };
  const columns = withSlack(across);
  const tiles = new Uint8Array(rows * cols);
  const unclear: number[] = [];
  for (const [row, { span: rowSpan, slack: dy }] of withSlack(down).entries()) {
    for (const [col, { span, slack: dx }] of columns.entries()) {
      const share = shareIn(
        span,
        rowSpan,
        dx + dy === 0 ? isInk : (x, y) => isInk(x, y) || isInk(x - dx, y - dy) || isInk(x + dx, y + dy),
      );
      tiles[row * cols + col] = share > 0.5 ? WALL : OPEN;
      if (Math.abs(share - 0.5) < UNCLEAR && (!isHairline || dx !== dy)) unclear.push(row * cols + col);
    }
  }
  return { rows, cols, tiles, ink, lattice, unclear };
}

/** A margin in the colour of the walls makes the outer wall several tiles deep on every side. This keeps one. */
function withoutMargin({ rows, cols, tiles, lattice }: Tracing): Lattice | null {
  const depthsOf = (count: number, length: number, lineStep: number, step: number): [number, number] => {
    const gapsIn = (line: number): number =>
      range(length).filter((at) => tiles[line * lineStep + at * step] === OPEN).length;
    const isBroken = (line: number): boolean => gapsIn(line) > clamp(length / 8, 1, 2);
    return [range(count).findIndex(isBroken), count - 1 - range(count).findLastIndex(isBroken)];
  };
  const [top, bottom] = depthsOf(rows, cols, cols, 1);
  const [left, right] = depthsOf(cols, rows, 1, cols);
  const [least, most] = [Math.min(top, bottom, left, right), Math.max(top, bottom, left, right)];
  if (most < 2 || least < (lattice.thickness === 1 && most < 3 ? 2 : 1)) return null;
  return {
    ...lattice,
    across: lattice.across.slice(left - 1, cols + 1 - right),
    down: lattice.down.slice(top - 1, rows + 1 - bottom),
  };
}

/** Any picture fits a lattice that is fine enough, but its corridors are then many tiles wide. */
function hasCorridors({ rows, cols, tiles }: Grid): boolean {
  if (Math.max(rows, cols) <= SMALL_SIDE) return true;
  const steps = [0, 1, -1, 2, -2, cols, -cols, 2 * cols, -2 * cols];
  let roomy = 0;
  for (let tile = 0; tile < tiles.length; tile++)
    if (steps.every((step) => tiles[tile + step] === OPEN)) roomy++;
  return roomy * 8 < tiles.length - sum(tiles);
}

/** Null if the ink is not the walls of an upright rectangular maze. */
export function trace(ink: Ink): Tracing | null {
  const lattice = latticeOf(ink);
  if (!lattice) return null;
  const whole = sample(ink, lattice);
  const trimmed = withoutMargin(whole);
  const tracing = trimmed ? sample(ink, trimmed) : whole;
  const { rows, cols, tiles, unclear } = tracing;
  if (lattice.thickness !== 1) {
    if (rows % 2 === 0 || cols % 2 === 0) return null;
    // Posts are wall and cells are floor, whatever is drawn on them.
    for (let row = 0; row < rows; row++)
      for (let col = row % 2; col < cols; col += 2) tiles[row * cols + col] = row % 2 ? OPEN : WALL;
  }
  const border = borderOf(tracing);
  const isMaze =
    Math.min(rows, cols) >= 5 &&
    sum(border) >= FRAMED * border.length &&
    unclear.length <= MOST_UNCLEAR_SHARE * tiles.length &&
    hasCorridors(tracing);
  return isMaze ? tracing : null;
}
