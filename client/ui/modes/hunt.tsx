import { isHunter, RUNNERS } from '../../../shared/mechanics/hunt/hunt.js';
import { hasStandIn } from '../../../shared/mechanics/stand-ins.js';
import { huntScore } from '../../../shared/modes/hunt.js';
import { type Deeds, isWin } from '../../../shared/race/standings.js';
import { type Racer, racerAt } from '../../../shared/race/state.js';
import { INK } from '../../art/palette.js';
import { SPARK_PATH } from '../../art/shapes.js';
import { t } from '../../languages/translate.js';
import { kitOf } from '../../mechanics/teams/kits.js';
import { Chaser, Figure, Shape, Sketch } from './sketch.js';
import { hasDeeds, listingOf, type SidesView } from './view.js';

/** A beast follows a spark towards a runner. */
const PICTURE = (
  <Sketch>
    <Chaser at={-0.1} />
    <Shape at={1.6} path="M0 0h.01M.6 0h.01M1.2 0h.01" ink={INK.danger} />
    <Shape at={4.3} path={SPARK_PATH} ink={INK.light} fill={INK.light} />
    <Figure at={7.1} look={kitOf(0).look} />
  </Sketch>
);

function noteOn(racer: Readonly<Racer>, { captures }: Deeds): string {
  if (racer.retired) return t('common.left');
  if (hasStandIn(racer) && racer.finishTick === null) return t('teams.noteStandIn');
  if (isHunter(racer)) return t('hunt.note', { count: captures });
  return racer.finishTick === null ? '' : t('teams.noteOut');
}

export const huntView: SidesView = {
  hasCommentary: true,
  lesson: () => ({ picture: PICTURE, rules: ['hunt.ruleSpark', 'hunt.ruleTurn', 'hunt.ruleWin'] }),
  role: (racer) => t(isHunter(racer) ? 'hunt.roleHunter' : 'hunt.roleRunner'),
  title: () => t('card.Hunt'),

  stat({ state }) {
    const { out, needed } = huntScore(state);
    return { name: t('teams.out'), value: String(out), of: needed };
  },

  listings: (table) =>
    table.rows.filter(hasDeeds).map(({ racer, deeds }) => ({
      ...listingOf(table, racer),
      note: noteOn(racerAt(table.state, racer), deeds),
    })),

  headline({ rows }) {
    const winner = rows.filter(hasDeeds).find(isWin);
    if (!winner) return t('hunt.nobody');
    return winner.deeds.side === RUNNERS ? t('hunt.runnersWin') : t('hunt.huntersWin');
  },

  summary({ rows }) {
    const runners = rows
      .filter(hasDeeds)
      .filter(({ deeds, retired }) => deeds.side === RUNNERS && (!retired || deeds.isHunter));
    const out = runners.filter(({ finishTick }) => finishTick !== null).length;
    return t('hunt.summary', { out, count: runners.length });
  },
  routesOfSide: RUNNERS,
  fate: (deeds) => (deeds.isHunter ? t(deeds.side === RUNNERS ? 'hunt.wasTurned' : 'hunt.hunter') : null),
  feat: { name: 'results.catches', icon: 'spark', of: ({ captures }) => captures },
};
