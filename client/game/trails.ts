import { isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { isGuided } from '../../shared/mechanics/powers/guide.js';
import { inkOf } from '../art/palette.js';
import { type Spot, spotDistance } from '../picture/picture.js';
import { type Drawing, isInDetail, isInSight } from './actors.js';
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
    picture.racers.forEach((spot, index) => {
      const racer = state.racers[index];
      if (!spot || !racer || isHunter(racer) || !isInSight(picture, spot)) return;
      const isFast = state.tick < racer.dashUntil || isGuided(racer, state.tick);
      if (!isFast && !isInDetail(picture, index)) return;
      const marks = this.extend(index, spot, state.tick);
      const sprite = trailPiece(inkOf(scenery.entrants[index]!.look));
      const width = isFast ? 1.7 : index === picture.focus ? 1 : 0.6;
      let head = spot;
      for (const mark of marks) {
        const life = 1 - (state.tick - mark.tick) / LIFE_TICKS;
        const middle = { x: (head.x + mark.x) / 2, y: (head.y + mark.y) / 2 };
        const rotation = Math.atan2(head.y - mark.y, head.x - mark.x);
        painter.draw(sprite, middle, {
          length: spotDistance(head, mark),
          scale: width * life,
          alpha: life * 0.6,
          rotation,
        });
        head = mark;
      }
    });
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
