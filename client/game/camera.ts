import type { Grid } from '../../shared/maze/grid.js';
import type { Spot } from '../picture/picture.js';

/** In device pixels, with `density` of them to a CSS pixel. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly density: number;
}

export interface Framing {
  /** Whole, so that baked walls meet without seams. */
  readonly tilePx: number;
  readonly follows: boolean;
}

// In CSS pixels.
const SMALLEST_TILE = 10;
const SMALLEST_TILE_OF_LARGE_MAZE = 18;
const LARGEST_TILE = 56;
const LARGE_MAZE_SIDE = 41;
const FOLLOWING_TILES_ACROSS = 25;

/** The whole maze if it can be read at that size, or else a close view that follows a racer. */
export function frameMaze(
  { rows, cols }: Grid,
  { width, height, density }: Viewport,
  canFollow: boolean,
): Framing {
  const fitPx = Math.min(width / cols, height / rows, LARGEST_TILE * density);
  const smallest = Math.max(rows, cols) > LARGE_MAZE_SIDE ? SMALLEST_TILE_OF_LARGE_MAZE : SMALLEST_TILE;
  const follows = canFollow && fitPx < smallest * density;
  const closePx = Math.max(
    SMALLEST_TILE_OF_LARGE_MAZE * density,
    Math.min(width, height) / FOLLOWING_TILES_ACROSS,
  );
  return { tilePx: Math.max(1, Math.floor(follows ? closePx : fitPx)), follows };
}

/** The top left of the view. A followed racer stays in the middle, so the minimap never covers them. */
export function scrollFor(
  { rows, cols }: Grid,
  view: Viewport,
  { tilePx, follows }: Framing,
  racer: Spot,
): Spot {
  const { x, y } = follows ? racer : { x: (cols - 1) / 2, y: (rows - 1) / 2 };
  return {
    x: Math.round((x + 0.5) * tilePx - view.width / 2),
    y: Math.round((y + 0.5) * tilePx - view.height / 2),
  };
}
