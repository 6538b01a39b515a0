import { INK, inkOf, POWER_INK } from '../art/palette.js';
import { FEATURE_LOOKS } from '../features/index.js';
import type { MessageKey } from '../languages/translate.js';
import { t } from '../languages/translate.js';
import { isolated } from '../languages/words.js';
import type { Cue, CueKind } from '../picture/cues.js';
import { type Picture, type Spot, tileSpot } from '../picture/picture.js';
import { isInSight, labelSpot } from './actors.js';
import { label } from './labels.js';
import type { Painter } from './painter.js';
import { dot, LIGHTNING, powerSprite, ring, type Sprite } from './sprites.js';

interface Burst {
  /** The racer's own colour if left out. */
  readonly ink?: string;
  readonly radius: number;
  readonly sparks: number;
  readonly lifeMs: number;
  readonly word?: MessageKey;
  readonly sprite?: Sprite;
}

const BURSTS: Partial<Record<CueKind, Burst>> = {
  ...Object.fromEntries(
    Object.entries(FEATURE_LOOKS).flatMap(([kind, { ink, burst }]) =>
      burst ? [[kind, { ink, ...burst }]] : [],
    ),
  ),
  key: { ink: INK.key, radius: 2.6, sparks: 10, lifeMs: 550 },
  'exit-open': { ink: INK.exit, radius: 7, sparks: 14, lifeMs: 1300, word: 'board.open' },
  dash: { radius: 1.8, sparks: 0, lifeMs: 300 },
  'near-miss': { ink: INK.light, radius: 1.5, sparks: 0, lifeMs: 700, word: 'board.close' },
  caught: { ink: INK.danger, radius: 3, sparks: 12, lifeMs: 800, word: 'board.caught' },
  caged: { ink: INK.danger, radius: 3, sparks: 12, lifeMs: 800 },
  freed: { ink: INK.exit, radius: 4, sparks: 16, lifeMs: 900 },
  gotcha: { ink: INK.key, radius: 5, sparks: 22, lifeMs: 1000, word: 'board.gotcha' },
  turned: { ink: INK.danger, radius: 5, sparks: 20, lifeMs: 1500, word: 'board.turned' },
  finish: { radius: 5.5, sparks: 24, lifeMs: 1100 },
  guide: { ink: POWER_INK.guide, radius: 3, sparks: 8, lifeMs: 600, word: 'board.guide' },
  drill: { ink: POWER_INK.drill, radius: 2.6, sparks: 16, lifeMs: 700, word: 'board.drill' },
  // These three last for as long as the fuse, to show that something is on its way.
  barrier: { ink: POWER_INK.barrier, radius: 1.4, sparks: 0, lifeMs: 1100, sprite: powerSprite('barrier') },
  strike: { ink: POWER_INK.strike, radius: 3, sparks: 0, lifeMs: 1000, word: 'board.strike' },
  lure: { ink: POWER_INK.lure, radius: 3, sparks: 0, lifeMs: 1000, word: 'board.lure' },
  struck: {
    ink: POWER_INK.strike,
    radius: 3,
    sparks: 14,
    lifeMs: 1300,
    word: 'board.struck',
    sprite: LIGHTNING,
  },
  barred: { ink: POWER_INK.barrier, radius: 1.8, sparks: 6, lifeMs: 1300, word: 'board.barred' },
  dodged: { ink: INK.route, radius: 2.4, sparks: 8, lifeMs: 900, word: 'board.dodged' },
  lured: { ink: POWER_INK.lure, radius: 3, sparks: 0, lifeMs: 1300, word: 'board.lured' },
};

export function burstSprites(): Sprite[] {
  return Object.values(BURSTS).flatMap(({ ink, word, sprite }) =>
    ink
      ? [
          ring(ink),
          dot(ink),
          ...(word ? [label(t(word, { name: '' }), ink)] : []),
          ...(sprite ? [sprite] : []),
        ]
      : [],
  );
}

interface Effect extends Burst {
  readonly ink: string;
  readonly spot: Spot;
  readonly startMs: number;
  readonly caption?: Sprite;
}

/** The small animations for keys, dashes, portals, doors, near misses, catches, powers and finishes. */
export class Effects {
  private playing: Effect[] = [];

  add({ kind, racer, spot, by }: Cue, picture: Picture, startMs: number): void {
    const { level, entrants } = picture.scenery;
    const burst = BURSTS[kind];
    if (!burst) return;
    // A Lure's catch says who was behind it, in place of the plain word.
    if (kind === 'lured') this.playing = this.playing.filter((each) => each.spot !== spot);

    const isFocus = racer === picture.focus;
    const modest = isFocus ? {} : { radius: burst.radius / 2, sparks: 0 };
    const ink = burst.ink ?? inkOf(entrants[racer]!.look);
    const caption =
      isFocus && burst.word
        ? label(t(burst.word, { name: isolated(entrants[by ?? racer]!.name) }), ink)
        : undefined;
    const spots = kind === 'exit-open' ? level.exits.map((exit) => tileSpot(level.maze, exit)) : [spot];
    for (const each of spots.filter((candidate) => isInSight(picture, candidate))) {
      this.playing.push({ ...burst, ...modest, ink, spot: each, startMs, caption });
    }
  }

  /** Under reduced motion, things fade where they are instead of flying. */
  draw(painter: Painter, nowMs: number, calm: boolean): void {
    this.playing = this.playing.filter(({ startMs, lifeMs }) => nowMs - startMs < lifeMs);
    for (const { ink, radius, sparks, sprite, caption, spot, startMs, lifeMs } of this.playing) {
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
      if (sprite) painter.draw(sprite, spot, { alpha: Math.min(1, alpha * 1.5) });
      if (!caption) continue;
      const pose = { scale: 1.2, alpha: Math.min(1, alpha * 3) };
      painter.drawLabel(caption, labelSpot(spot, 1.2 + Math.min(reach, 4) / 3), pose);
    }
  }
}
