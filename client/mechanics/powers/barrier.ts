import { attackState } from '../../../shared/mechanics/powers/attacks.js';
import { barrierNumbers, isBarred } from '../../../shared/mechanics/powers/barrier.js';
import { INK } from '../../art/palette.js';
import { drawBadge, isInSight, shifted } from '../../game/drawing.js';
import { actor, fill, ring, signSprite, stroke } from '../../game/sprites.js';
import { t } from '../../languages/translate.js';
import { nameAt, tileSpot } from '../../picture/picture.js';
import { hitCalled, type PowerLook } from './look.js';

const ink = '#c49bff';
const sign = { ink, path: 'M-.85-.55H.85V.15H-.85ZM-.5.15V.8M.5.15V.8M-.45.15L-.1-.55M.15.15L.5-.55' };
const FADE_TICKS = 30;

/** Square and striped, so that it is like nothing else on the board. */
const BLOCK = actor('barrier', ink, (pen) => {
  const edge = 'M-1.05-1.05H1.05V1.05H-1.05Z';
  fill(pen, edge, INK.night);
  stroke(pen, edge, INK.light, 0.18);
  pen.clip(new Path2D('M-.95-.95H.95V.95H-.95Z'));
  stroke(pen, 'M-2 1L1-2M-1.5 1.5L1.5-1.5M-1 2L2-1', ink, 0.38);
});

export const BARRIER_LOOK: PowerLook = {
  sign,
  used: {
    sound: { wave: 'square', volume: 0.07, notes: [[0, 0.25, 130, 330]] },
    burst: { ink, radius: 1.4, sparks: 0, lifeMs: 1100, sprite: signSprite(sign) },
    gloats: 'racer',
  },
  hit: {
    sound: { wave: 'square', volume: 0.1, notes: [[0, 0.18, 120, 60]] },
    burst: { ink, radius: 1.8, sparks: 6, lifeMs: 1300, word: 'board.barred' },
    buzz: [60],
    ...hitCalled('callout.barred'),
  },
  sprites: () => [BLOCK],

  advice({ scenery, racer }) {
    const { hit } = attackState.of(racer);
    return hit && isBarred(racer) ? t('goal.barred', { name: nameAt(scenery, hit.by) }) : null;
  },

  drawUnderActors(drawing) {
    const { painter, picture } = drawing;
    const { state, scenery } = picture;
    for (const { tile, owner, tick, ticks } of state.barriers) {
      const spot = tileSpot(scenery.level.maze, tile);
      if (!isInSight(picture, spot)) continue;
      const risen = Math.min(1, (state.tick - tick) / barrierNumbers.of(scenery.level).barrierRiseTicks);
      const alpha = Math.min(owner === picture.focus ? 0.45 : 1, (tick + ticks - state.tick) / FADE_TICKS);
      if (risen < 1) painter.draw(ring(ink), spot, { scale: 2.6 - 1.6 * risen });
      painter.draw(BLOCK, spot, { scale: 0.3 + 0.7 * risen, alpha });
      drawBadge(drawing, owner, shifted(spot, 0.72, -0.72), { scale: 0.42, alpha });
    }
  },
};
