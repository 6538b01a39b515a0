import { TILE_UNITS } from '../../../shared/maze/speeds.js';
import { isGuided } from '../../../shared/mechanics/powers/guide.js';
import { workingUntil } from '../../../shared/mechanics/powers/meter.js';
import { tileAhead } from '../../../shared/race/state.js';
import { routeAhead } from '../../../shared/routes/plan.js';
import { arpeggio } from '../../audio/effects.js';
import { dot } from '../../game/sprites.js';
import { t } from '../../languages/translate.js';
import { tileSpot } from '../../picture/picture.js';
import type { PowerLook } from './look.js';

const ink = '#8dffd9';
/** The path is drawn a little further than Guide will run, to show where to go next. */
const EXTRA_STEPS = 8;

export const GUIDE_LOOK: PowerLook = {
  sign: { ink, path: 'M-.7.8V.15H0V-.45H.75M.4-.8L.78-.45.4-.1' },
  used: {
    sound: { wave: 'triangle', volume: 0.16, notes: arpeggio([392, 494, 587, 740, 880, 1175], 0.06, 0.25) },
    burst: { ink, radius: 3, sparks: 8, lifeMs: 600, word: 'board.guide' },
  },
  atWork: { isFast: true, hint: 'goal.stopGuide' },
  advice: ({ racer, state }) => (isGuided(racer, state.tick) ? t('goal.guided') : null),

  drawWay(
    {
      painter,
      picture: {
        scenery: { level },
        state,
      },
      pulse,
    },
    racer,
  ) {
    if (!isGuided(racer, state.tick)) return;
    const ticksLeft = workingUntil(racer, 'guide') - state.tick;
    const steps = Math.ceil((ticksLeft * level.rules.dashUnitsPerTick) / TILE_UNITS);
    routeAhead(level, tileAhead(level, racer), racer, steps + EXTRA_STEPS).forEach((tile, at) =>
      painter.draw(dot(ink), tileSpot(level.maze, tile), {
        scale: (at < steps ? 1 : 0.55) + 0.2 * Math.sin(at - pulse * 14),
        alpha: at < steps ? 0.9 : 0.5,
      }),
    );
  },
};
