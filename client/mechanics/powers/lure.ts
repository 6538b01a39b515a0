import { attackOn } from '../../../shared/mechanics/powers/attacks.js';
import { arpeggio } from '../../audio/effects.js';
import { ring, signSprite } from '../../game/sprites.js';
import { t } from '../../languages/translate.js';
import { nameAt } from '../../picture/picture.js';
import { hitCalled, type PowerLook } from './look.js';

const ink = '#ff86d4';
const path = 'M-.75-.75H-.28V.1a.28.28 0 0 0 .56 0V-.75H.75V.1a.75.75 0 0 1-1.5 0ZM-.75-.35H-.28M.28-.35H.75';
const sign = { ink, path };

export const LURE_LOOK: PowerLook = {
  sign,
  used: {
    sound: {
      wave: 'sine',
      volume: 0.16,
      notes: [
        [0, 0.15, 900, 1500],
        [0.18, 0.3, 1500, 700],
      ],
    },
    burst: { ink, radius: 3, sparks: 0, lifeMs: 1000, word: 'board.lure' },
    gloats: 'racer',
  },
  warned: { sound: { wave: 'sawtooth', volume: 0.06, notes: arpeggio([622, 466, 622, 466], 0.2, 0.2) } },
  hit: {
    sound: { wave: 'square', volume: 0.06, notes: arpeggio([311, 233], 0.14, 0.2) },
    // It says who was behind the catch, in place of the catch's plain word.
    burst: { ink, radius: 3, sparks: 0, lifeMs: 1300, word: 'board.lured', isAlone: true },
    ...hitCalled('callout.lured'),
  },

  advice({ scenery, racer }) {
    const lure = attackOn(racer, 'lure');
    return lure ? t('goal.lured', { name: nameAt(scenery, lure.by) }) : null;
  },

  drawUnderChaser({ painter, picture }, chaser) {
    const prey = picture.state.racers[chaser.prey ?? -1];
    if (prey && attackOn(prey, 'lure')) painter.draw(ring(ink), chaser, { scale: 1.1 });
  },

  drawWarning({ painter, pulse }, target, _, { above, size }) {
    painter.draw(ring(ink), target, { scale: size * (2.6 - 1.5 * ((pulse * 2) % 1)), alpha: 0.8 });
    painter.draw(signSprite(sign), above, { scale: 0.8 * size });
  },
};
