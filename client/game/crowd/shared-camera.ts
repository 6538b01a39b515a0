import { clamp } from '../../../shared/base/numbers.js';
import type { Grid } from '../../../shared/maze/grid.js';
import { isRunning } from '../../../shared/race/state.js';
import { followedIn, type Picture, type Spot } from '../../picture/picture.js';
import { type Framing, type Shot, shotOf, type Viewport } from '../camera.js';

/** How many tiles there are beyond the outermost racers: at the very least, before a zoom out, after a zoom, and before a zoom in. */
const MARGINS = { least: 1, tight: 4, usual: 7, loose: 12 };
/** A zoom doubles or halves the tiles in this time. */
const DOUBLING_MS = 700;

/** The middle of those who are still running, and how far apart they are. With none, it is the whole maze. */
export function spreadOf(picture: Picture): { centre: Spot; across: number; down: number } {
  const { rows, cols } = picture.scenery.level.maze;
  const running = followedIn(picture).flatMap((index) => {
    const figure = picture.racers[index];
    return figure && isRunning(figure.racer) ? [figure] : [];
  });
  const spots =
    running.length > 0
      ? running
      : [
          { x: 0, y: 0 },
          { x: cols - 1, y: rows - 1 },
        ];
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    centre: { x: (left + right) / 2, y: (top + bottom) / 2 },
    across: right - left,
    down: bottom - top,
  };
}

/** Keeps all who share a screen in view. It zooms now and then, and rests on whole pixels, where walls have no seams. */
export class SharedCamera {
  private wantedPx: number;
  private tilePx: number;
  private atMs = -Infinity;

  constructor(
    private readonly maze: Grid,
    private readonly view: Viewport,
    private readonly framing: Framing,
  ) {
    this.wantedPx = this.tilePx = framing.wholePx;
  }

  /** Under reduced motion it cuts. */
  shotOf(
    picture: Picture,
    { nowMs, calm, showsWhole }: { nowMs: number; calm: boolean; showsWhole: boolean },
  ): Shot {
    const [{ clear }, { wholePx, closePx }] = [this.view, this.framing];
    const { centre, across, down } = spreadOf(picture);
    const fitPx = (margin: number): number =>
      clamp(
        Math.floor(Math.min(clear.width / (across + 2 * margin), clear.height / (down + 2 * margin))),
        wholePx,
        showsWhole ? wholePx : (closePx ?? wholePx),
      );
    if (fitPx(MARGINS.tight) < this.wantedPx || fitPx(MARGINS.loose) > this.wantedPx)
      this.wantedPx = fitPx(MARGINS.usual);
    const most = calm ? Infinity : 2 ** ((nowMs - this.atMs) / DOUBLING_MS);
    this.atMs = nowMs;
    // A portal can part them at once.
    const limitPx = showsWhole ? Infinity : fitPx(MARGINS.least);
    this.tilePx = Math.min(limitPx, clamp(this.wantedPx, this.tilePx / most, this.tilePx * most));
    return shotOf(this.maze, clear, this.tilePx, centre);
  }
}
