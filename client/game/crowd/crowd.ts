import { type Picture, type RacerFigure, type Spot, spotDistance } from '../../picture/picture.js';
import { isInSight } from '../drawing.js';
import { APART_TILES, type Berth, type Body, fanOut } from './fan-out.js';

/** A new board opens on a crowd that has had this long to settle. */
const SETTLING_MS = 2500;
/** A slow frame must not make the next one slower. */
const LONGEST_FRAME_MS = 50;
/** The camera shows a whole tile beyond the middle of the outermost ones. */
const OVERHANG_TILES = 0.5;
const [HOME, HOME_TILES] = [{ x: 0, y: 0 }, 0.08];

/** Those who share a screen make way only for each other, and are pinned again once they are back in place. */
function isPinned(picture: Picture, figure: RacerFigure, berth: Spot = HOME): boolean {
  if (!picture.sharing?.includes(figure.index)) return figure.index === picture.focus;
  const isNear = (other?: RacerFigure | null): boolean =>
    Boolean(other && other !== figure && spotDistance(other, figure) < APART_TILES);
  return (
    spotDistance(berth, HOME) < HOME_TILES && !picture.sharing.some((index) => isNear(picture.racers[index]))
  );
}

/** An intangible racer has no body to be in the way, and one whom fog hides must not give itself away by pushing. */
function bodyOf(picture: Picture, figure: RacerFigure | null, berth?: Berth): Body | null {
  if (!figure || figure.racer.intangible || !isInSight(picture, figure)) return null;
  const { x, y, racer } = figure;
  const hasFinished = racer.finishTick !== null;
  const isMoving = racer.moving && !hasFinished && picture.state.tick >= racer.stunnedUntil;
  return { x, y, hasFinished, isPinned: isPinned(picture, figure, berth), isMoving };
}

/** Keeps the racers' berths from one frame to the next. */
export class Crowd {
  private berths: readonly Berth[] = [];
  private atMs: number | null = null;

  /** The picture with its racers where they are to be drawn. */
  spread(picture: Picture, nowMs: number): Picture {
    if (picture.scenery.closeUp) return picture;
    const { rows, cols } = picture.scenery.level.maze;
    const bounds = {
      from: { x: -OVERHANG_TILES, y: -OVERHANG_TILES },
      to: { x: cols - 1 + OVERHANG_TILES, y: rows - 1 + OVERHANG_TILES },
    };
    const elapsedMs = this.atMs === null ? SETTLING_MS : Math.min(LONGEST_FRAME_MS, nowMs - this.atMs);
    const bodies = picture.racers.map((figure, index) => bodyOf(picture, figure, this.berths[index]));
    [this.berths, this.atMs] = [fanOut(bodies, this.berths, elapsedMs, bounds), nowMs];
    const racers = this.berths.map(({ x, y, size, crowding }, index) => {
      const figure = picture.racers[index];
      return figure ? { ...figure, x: figure.x + x, y: figure.y + y, size, crowding } : null;
    });
    return { ...picture, racers };
  }
}
