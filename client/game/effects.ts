import { entrantAt } from '../../shared/race/entrants.js';
import { inkOf } from '../art/palette.js';
import { t } from '../languages/translate.js';
import type { Burst } from '../mechanics/cue-kind.js';
import { type Cue, CUES } from '../picture/cues.js';
import { isFollowed, nameAt, type Picture, type Spot, spotDistance, tileSpot } from '../picture/picture.js';
import { isInSight, labelSpot, shifted } from './drawing.js';
import { label } from './labels.js';
import type { Painter } from './painter.js';
import { dot, ring, type Sprite } from './sprites.js';

interface Effect extends Burst {
  readonly ink: string;
  readonly spot: Spot;
  readonly startMs: number;
  readonly caption?: Sprite;
  /** Hard on the heels of another on its spot. Only the followed racer's own can be. */
  readonly isEcho: boolean;
}

/** Others' bursts on one spot are at least this far apart, so a file of racers cannot flash it over three times a second. */
const FLASH_GAP_MS = 340;
const ONE_SPOT_TILES = 1.5;
/** Under reduced motion a burst swells for this long, and is never more opaque than this. */
const [CALM_RISE_MS, CALM_ALPHA] = [200, 0.5];

/** Plays the bursts of cues. */
export class Effects {
  private playing: Effect[] = [];

  add({ kind, racer, spot, by }: Cue, picture: Picture, startMs: number): void {
    const [{ burst }, { scenery }] = [kind, picture];
    if (!burst) return;
    if (burst.isAlone) this.playing = this.playing.filter((each) => each.spot !== spot);

    const isFocus = isFollowed(picture, racer);
    const modest = isFocus ? {} : { radius: burst.radius / 2, sparks: 0 };
    const ink = burst.ink ?? inkOf(entrantAt(scenery, racer).look);
    const caption =
      isFocus && burst.word ? label(t(burst.word, { name: nameAt(scenery, by ?? racer) }), ink) : undefined;
    const { exits, maze } = scenery.level;
    const spots = kind === CUES['exit-open'] ? exits.map((exit) => tileSpot(maze, exit)) : [spot];
    for (const each of spots) {
      const isEcho = this.hasJustFlashed(each, startMs);
      if (isInSight(picture, each) && (isFocus || !isEcho))
        this.playing.push({ ...burst, ...modest, ink, spot: each, startMs, caption, isEcho });
    }
  }

  /** Under reduced motion, things fade in and out where they are, instead of flashing and flying. */
  draw(painter: Painter, nowMs: number, calm: boolean): void {
    this.playing = this.playing.filter(({ startMs, lifeMs }) => nowMs - startMs < lifeMs);
    for (const { ink, radius, sparks, sprite, caption, spot, startMs, lifeMs, isEcho } of this.playing) {
      const alpha = 1 - (nowMs - startMs) / lifeMs;
      const reach = calm ? 1.3 : radius * (1 - alpha ** 3);
      const glow = calm ? CALM_ALPHA * Math.min(1, (nowMs - startMs) / CALM_RISE_MS) : 1;
      if (!(calm && isEcho)) painter.draw(ring(ink), spot, { scale: reach, alpha: alpha * glow });
      for (let spark = 0; spark < (calm ? 0 : sparks); spark++) {
        const [angle, out] = [(spark / sparks) * 2 * Math.PI, reach * (spark % 2 ? 0.8 : 1.2)];
        painter.draw(dot(ink), shifted(spot, Math.cos(angle) * out, Math.sin(angle) * out), { scale: alpha });
      }
      if (sprite) painter.draw(sprite, spot, { alpha: Math.min(1, alpha * 1.5) * glow });
      if (!caption) continue;
      const pose = { scale: 1.2, alpha: Math.min(1, alpha * 3) };
      painter.drawLabel(caption, labelSpot(spot, 1.2 + Math.min(reach, 4) / 3), pose);
    }
  }

  /** Bursts that begin on one frame are one flash. */
  private hasJustFlashed(spot: Spot, nowMs: number): boolean {
    return this.playing.some(
      (each) =>
        each.startMs < nowMs &&
        nowMs - each.startMs < FLASH_GAP_MS &&
        spotDistance(each.spot, spot) < ONE_SPOT_TILES,
    );
  }
}
