import { attackOn, attackState } from '../../../shared/mechanics/powers/attacks.js';
import { shouldDodge, strikeNumbers, strikeState } from '../../../shared/mechanics/powers/strike.js';
import { INK } from '../../art/palette.js';
import { arpeggio } from '../../audio/effects.js';
import { shifted } from '../../game/drawing.js';
import { label } from '../../game/labels.js';
import { ring, signSprite, type Sprite, stroke } from '../../game/sprites.js';
import { t } from '../../languages/translate.js';
import { isFollowed, isNewer, isOwn, nameAt } from '../../picture/picture.js';
import type { CueKind } from '../cue-kind.js';
import { hitCalled, type PowerLook } from './look.js';

const ink = '#dff3ff';
const sign = { ink, path: 'M.25-.9L-.55.15H0L-.25.9.55-.15H0Z', isSolid: true };

/** Its tip is at the origin. */
const LIGHTNING: Sprite = {
  name: 'lightning',
  width: 1.6,
  height: 6.4,
  draw(pen) {
    const path = 'M.35-3L-.35-1.9.35-1.6-.3-.7.25-.55 0 0';
    stroke(pen, path, `${INK.route}66`, 0.5);
    stroke(pen, path, INK.light, 0.2);
  },
};

const DODGED: CueKind = {
  sound: { wave: 'sine', volume: 0.16, notes: arpeggio([1319, 1760, 2093], 0.05, 0.14) },
  burst: { ink: INK.route, radius: 2.4, sparks: 8, lifeMs: 900, word: 'board.dodged' },
  callout: { words: 'callout.dodge', weight: 2 },
  gloats: 'racer',
};

export const STRIKE_LOOK: PowerLook = {
  sign,
  used: {
    sound: { wave: 'sawtooth', volume: 0.05, notes: [[0, 0.35, 500, 2400]] },
    burst: { ink, radius: 3, sparks: 0, lifeMs: 1000, word: 'board.strike' },
    gloats: 'racer',
  },
  warned: {
    sound: { wave: 'square', volume: 0.07, notes: arpeggio([1047, 1175, 1319, 1568], 0.16, 0.1) },
    buzz: [30, 60, 30, 60, 30],
  },
  hit: {
    sound: {
      wave: 'sawtooth',
      volume: 0.12,
      notes: [
        [0, 0.08, 3000, 400],
        [0.06, 0.5, 140, 40],
      ],
    },
    burst: { ink, radius: 3, sparks: 14, lifeMs: 1300, word: 'board.struck', sprite: LIGHTNING },
    buzz: [140],
    ...hitCalled('callout.struck'),
  },
  stuns: true,
  cues: [DODGED],
  sprites: () => [label(t('board.dash'), INK.route)],

  events(was, now) {
    const { dodge } = strikeState.of(now);
    return [isNewer(dodge, strikeState.of(was).dodge) && { kind: DODGED, by: dodge.by }];
  },

  advice({ scenery, state, racer }) {
    const [strike, { hit }] = [attackOn(racer, 'strike'), attackState.of(racer)];
    if (strike && racer.protectedUntil <= strike.tick)
      return t(shouldDodge(racer) ? 'goal.dodge' : 'goal.strikeComing', { name: nameAt(scenery, strike.by) });
    const isStruck = hit && state.tick < racer.stunnedUntil && racer.caughtBy === null;
    return isStruck ? t('goal.struck', { name: nameAt(scenery, hit.by) }) : null;
  },

  drawWarning({ painter, picture }, target, { tick }, { above, size }) {
    const left = (tick - picture.state.tick) / strikeNumbers.of(picture.scenery.level).strikeWarningTicks;
    const isFocus = isFollowed(picture, target.index);
    if (isFocus) painter.draw(ring(ink), target, { scale: 0.8 + 3 * left });
    painter.draw(signSprite(sign), above, { scale: size * (1.2 - 0.5 * left) });
    if (!isFocus || !isOwn(picture, target.index) || !shouldDodge(target.racer)) return;
    painter.drawLabel(label(t('board.dash'), INK.route), shifted(target, 0, target.y - above.y), {
      scale: 1.3,
    });
  },
};
