import type { Grid } from '../../shared/maze/grid.js';
import { clamp } from '../../shared/base/numbers.js';
import { SIGHT_TILES } from '../../shared/race/fog.js';
import type { Spot } from '../picture/picture.js';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** In device pixels, with `density` of them to a CSS pixel. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly density: number;
  /** The part that the HUD leaves free. The maze is framed in this, and runs on under the HUD. */
  readonly clear: Box;
}

/** Tile sizes are whole, so that baked walls meet without seams. */
export interface Framing {
  readonly wholePx: number;
  /** Null if the whole maze is large enough to race on. */
  readonly closePx: number | null;
  readonly hasMinimap: boolean;
  /** The camera keeps several racers in view, at any size from `wholePx` to `closePx`. */
  readonly isShared?: true;
  /** The camera stands still with this in the middle. */
  readonly fixedOn?: Spot;
}

/** One frame's tile size, and the top left of the view. */
export interface Shot {
  readonly tilePx: number;
  readonly scroll: Spot;
}

// In CSS pixels. A tile of 18 makes the narrowest racer 20 across.
const SMALLEST_TILE = 18;
const SMALLEST_SHARED_TILE = 12;
const CLOSE_TILE = 22;
const LARGEST_FOG_TILE = 44;
const LARGEST_TILE = 80;
const LARGEST_PHONE = 500;
/** A screen that is narrower than this puts up with smaller tiles, in proportion. */
const USUAL_PHONE = 390;

const CLOSE_TILES_ACROSS = 25;
const CLOSE_UP_TILES_ACROSS = 9;
/** Racers are wider than a tile, and a maze may have no border to keep them off its edge. */
const MARGIN_TILES = 0.5;
const HEADROOM_SHARE = 0.38;

export function frameMaze(
  { rows, cols }: Grid,
  { width, height, density, clear }: Viewport,
  fog: boolean,
): Framing {
  const screen = Math.min(width, height) / density;
  const side = Math.min(clear.width, clear.height) / density;
  const whole = Math.min(
    clear.width / density / (cols + 2 * MARGIN_TILES),
    clear.height / density / (rows + 2 * MARGIN_TILES),
    LARGEST_TILE,
  );
  const sight = fog ? Math.min(LARGEST_FOG_TILE, side / (2 * SIGHT_TILES + 3)) : 0;
  const smallest = Math.max(SMALLEST_TILE * Math.min(1, screen / USUAL_PHONE), sight);
  const close = Math.max(CLOSE_TILE, side / CLOSE_TILES_ACROSS, sight);
  const inPixels = (tile: number): number => Math.max(1, Math.floor(tile * density));
  const zooms = whole < smallest;
  return {
    wholePx: inPixels(whole),
    closePx: zooms ? inPixels(close) : null,
    hasMinimap: zooms && screen > LARGEST_PHONE,
  };
}

/** A camera that moves suits nobody when several steer, so they put up with smaller tiles first. */
export function frameShared(maze: Grid, view: Viewport): Framing {
  const { wholePx } = frameMaze(maze, view, false);
  const zooms = wholePx < SMALLEST_SHARED_TILE * view.density;
  return {
    wholePx,
    closePx: zooms ? Math.floor(CLOSE_TILE * view.density) : null,
    hasMinimap: false,
    isShared: true,
  };
}

/** Close enough to see who is ahead. */
export function frameCloseUp({ clear, density }: Viewport, fixedOn: Spot): Framing {
  const tilePx = Math.ceil(
    Math.min(Math.min(clear.width, clear.height) / CLOSE_UP_TILES_ACROSS, LARGEST_TILE * density),
  );
  return { wholePx: tilePx, closePx: null, hasMinimap: false, fixedOn };
}

/** How far a point lies beyond the view, from whose top left it is measured. Below zero for one inside. */
export function pixelsOutside(
  { width, height }: Pick<Box, 'width' | 'height'>,
  xPx: number,
  yPx: number,
): number {
  return Math.max(-xPx, xPx - width, -yPx, yPx - height);
}

/** One axis of the view, centred on `wantedPx` as far as the board from `fromPx` to `toPx` can fill it. */
function scrollAlong(wantedPx: number, viewPx: number, fromPx: number, toPx: number): number {
  const sparePx = Math.max(0, viewPx - (toPx - fromPx)) / 2;
  return Math.round(clamp(wantedPx - viewPx / 2, fromPx - sparePx, toPx + sparePx - viewPx));
}

export function shotOf(
  { rows, cols }: Grid,
  clear: Box,
  tilePx: number,
  { x, y }: Spot,
  headroomPx = 0,
): Shot {
  const edgePx = MARGIN_TILES * tilePx;
  const scroll = {
    x: scrollAlong((x + 0.5) * tilePx, clear.width, -edgePx, cols * tilePx + edgePx) - clear.left,
    y:
      scrollAlong((y + 0.5) * tilePx, clear.height, -edgePx - headroomPx, rows * tilePx + edgePx) - clear.top,
  };
  return { tilePx, scroll };
}

function fixedShot({ left, top, width, height }: Box, tilePx: number, { x, y }: Spot): Shot {
  const scroll = {
    x: Math.round((x + 0.5) * tilePx - left - width / 2),
    y: Math.round((y + 0.5) * tilePx - top - height / 2),
  };
  return { tilePx, scroll };
}

/** From the whole maze, at `closeness` 0, to a view that follows a racer. That leaves room above for a minimap, so it covers nobody. */
export function shotAt(
  maze: Grid,
  { clear }: Viewport,
  framing: Framing,
  racer: Spot,
  closeness: number,
): Shot {
  if (framing.fixedOn) return fixedShot(clear, framing.wholePx, framing.fixedOn);
  const whole = shotOf(maze, clear, framing.wholePx, racer);
  if (framing.closePx === null || closeness === 0) return whole;
  const headroomPx = framing.hasMinimap ? Math.min(clear.width, clear.height) * HEADROOM_SHARE : 0;
  const close = shotOf(maze, clear, framing.closePx, racer, headroomPx);
  const eased = closeness * closeness * (3 - 2 * closeness);
  const mix = (from: number, to: number): number => from + (to - from) * eased;
  return {
    tilePx: mix(whole.tilePx, close.tilePx),
    scroll: { x: mix(whole.scroll.x, close.scroll.x), y: mix(whole.scroll.y, close.scroll.y) },
  };
}
