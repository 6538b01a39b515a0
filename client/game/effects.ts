import { INK, inkOf } from '../art/palette.js';
import type { Cue, CueKind } from '../picture/cues.js';
import { type Picture, type Spot, tileSpot } from '../picture/picture.js';
import { isInSight, labelSpot } from './actors.js';
import type { Painter } from './painter.js';
import { dot, label, ring } from './sprites.js';

interface Burst {
  /** The racer's own colour if left out. */
  readonly ink?: string;
  readonly radius: number;
  readonly sparks: number;
  readonly lifeMs: number;
  readonly word?: string;
}

const BURSTS: Record<CueKind, Burst> = {
  key: { ink: INK.key, radius: 2.6, sparks: 10, lifeMs: 550 },
  'exit-open': { ink: INK.exit, radius: 7, sparks: 14, lifeMs: 1300, word: 'OPEN!' },
  dash: { radius: 1.8, sparks: 0, lifeMs: 300 },
  'near-miss': { ink: INK.light, radius: 1.5, sparks: 0, lifeMs: 700, word: 'CLOSE!' },
  caught: { ink: INK.danger, radius: 3, sparks: 12, lifeMs: 800, word: 'CAUGHT' },
  finish: { radius: 5.5, sparks: 24, lifeMs: 1100 },
};

interface Effect extends Burst {
  readonly ink: string;
  readonly spot: Spot;
  readonly startMs: number;
}

/** The small animations for keys, dashes, near misses, catches and finishes. */
export class Effects {
  private playing: Effect[] = [];

  add({ kind, racer, spot }: Cue, picture: Picture, startMs: number): void {
    const { level, entrants } = picture.scenery;
    const burst = BURSTS[kind];
    const modest = racer === picture.focus ? {} : { radius: burst.radius / 2, sparks: 0, word: undefined };
    const ink = burst.ink ?? inkOf(entrants[racer]!.look);
    const spots = kind === 'exit-open' ? level.exits.map((exit) => tileSpot(level.maze, exit)) : [spot];
    for (const each of spots.filter((candidate) => isInSight(picture, candidate))) {
      this.playing.push({ ...burst, ...modest, ink, spot: each, startMs });
    }
  }

  /** Under reduced motion, things fade where they are instead of flying. */
  draw(painter: Painter, nowMs: number, calm: boolean): void {
    this.playing = this.playing.filter(({ startMs, lifeMs }) => nowMs - startMs < lifeMs);
    for (const { ink, radius, sparks, word, spot, startMs, lifeMs } of this.playing) {
      const alpha = 1 - (nowMs - startMs) / lifeMs;
      const reach = calm ? 1.3 : radius * (1 - alpha ** 3);
      painter.draw(ring(ink), spot, { scale: reach, alpha });
      for (let spark = 0; spark < (calm ? 0 : sparks); spark++) {
        const [angle, out] = [(spark / sparks) * 2 * Math.PI, reach * (spark % 2 ? 0.8 : 1.2)];
        painter.draw(
          dot(ink),
          { x: spot.x + Math.cos(angle) * out, y: spot.y + Math.sin(angle) * out },
          { scale: alpha },
        );
      }
      if (word)
        painter.draw(label(word, ink), labelSpot(spot, 1 + reach / 3), {
          scale: 1.2,
          alpha: Math.min(1, alpha * 3),
        });
    }
  }
}
