import { inkOf } from '../art/palette.js';
import { looksOf } from '../mechanics/index.js';
import { isFollowed, type Spot, spotDistance } from '../picture/picture.js';
import { isInDetail } from './actors.js';
import { type Drawing, isInSight } from './drawing.js';
import { trailPiece } from './sprites.js';

const LIFE_TICKS = 36;

/** A tile's centre that a racer passed. Joining centres keeps a trail inside the corridors. */
interface Mark extends Spot {
  readonly tick: number;
}

export class Trails {
  private readonly marks: Mark[][] = [];

  draw({ painter, picture }: Drawing): void {
    const { state, scenery } = picture;
    const looks = looksOf(scenery.level);
    for (const figure of picture.racers) {
      if (!figure || figure.racer.intangible || !isInSight(picture, figure)) continue;
      const { index, racer, entrant } = figure;
      const isFast = state.tick < racer.dashUntil || looks.isFast?.(racer, state.tick);
      if (!isFast && !isInDetail(picture, index)) continue;
      const sprite = trailPiece(inkOf(entrant.look));
      const width = isFast ? 1.7 : isFollowed(picture, index) ? 1 : 0.6;
      let head: Spot = figure;
      for (const mark of this.extend(index, figure, state.tick)) {
        const life = 1 - (state.tick - mark.tick) / LIFE_TICKS;
        const middle = { x: (head.x + mark.x) / 2, y: (head.y + mark.y) / 2 };
        const rotation = Math.atan2(head.y - mark.y, head.x - mark.x);
        const length = spotDistance(head, mark);
        painter.draw(sprite, middle, { length, scale: width * life, alpha: life * 0.6, rotation });
        head = mark;
      }
    }
  }

  /** Newest first. A jump, from a correction or a seek, starts the trail again. */
  private extend(index: number, spot: Spot, tick: number): Mark[] {
    const marks = (this.marks[index] ?? []).filter(
      (mark) => mark.tick <= tick && tick - mark.tick < LIFE_TICKS,
    );
    const centre = { x: Math.round(spot.x), y: Math.round(spot.y), tick };
    const gap = marks[0] ? spotDistance(marks[0], centre) : Infinity;
    if (gap > 1.5) marks.length = 0;
    if (gap > 0) marks.unshift(centre);
    return (this.marks[index] = marks);
  }
}
