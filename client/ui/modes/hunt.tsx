import { keysHeld } from '../../../shared/maze/keys.js';
import { huntState, isHunter, RUNNERS } from '../../../shared/mechanics/hunt/hunt.js';
import { hasStandIn } from '../../../shared/mechanics/stand-ins.js';
import { huntScore } from '../../../shared/modes/hunt.js';
import { type Deeds, isWin } from '../../../shared/race/standings.js';
import type { Racer } from '../../../shared/race/state.js';
import { INK } from '../../art/palette.js';
import { SPARK_PATH } from '../../art/shapes.js';
import { t } from '../../languages/translate.js';
import { KITS } from '../../mechanics/teams/kits.js';
import { Chaser, Figure, Shape, Sketch } from './sketch.js';
import type { ModeView } from './view.js';

/** A beast follows a spark towards a runner. */
const PICTURE = (
  <Sketch>
    <Chaser at={-0.1} />
    <Shape at={1.6} path="M0 0h.01M.6 0h.01M1.2 0h.01" ink={INK.danger} />
    <Shape at={4.3} path={SPARK_PATH} ink={INK.light} fill={INK.light} />
    <Figure at={7.1} look={KITS[0]!.look} />
  </Sketch>
);

function noteOn(racer: Readonly<Racer>, { captures }: Deeds): string {
  if (racer.retired) return t('common.left');
  if (hasStandIn(racer) && racer.finishTick === null) return t('teams.noteStandIn');
  if (isHunter(racer)) return t('hunt.note', { count: captures });
  return racer.finishTick === null ? '' : t('teams.noteOut');
}

export const huntView: ModeView = {
  intro(_, racer) {
    if (!racer) return { line: t('hunt.introWatcher'), picture: PICTURE };
    const line = isHunter(racer) ? t('hunt.introHunter') : t('hunt.introRunner');
    return { line, picture: PICTURE };
  },
  title: () => t('card.Hunt'),

  objective({ racer, state }) {
    const isStunned = state.tick < racer.stunnedUntil;
    if (isHunter(racer)) return isStunned ? t('hunt.turned') : t('hunt.drag');
    if (racer.finishTick !== null) return null;
    return isStunned ? t('hunt.caught') : null;
  },

  hint({ racer }) {
    if (isHunter(racer)) return t('hunt.hintHunter');
    if (racer.finishTick !== null) return '';
    return huntState.of(racer).isAfraid ? t('hunt.hintAfraid') : t('hunt.hintRunner');
  },

  figure({ state }) {
    const { out, needed } = huntScore(state);
    return { name: t('teams.out'), value: String(out), of: needed };
  },

  listings: ({ entrants }, { racers }, rows, focus) =>
    rows.map(({ racer: index, deeds, keysNeeded }) => ({
      entrant: entrants[index]!,
      note: noteOn(racers[index]!, deeds!),
      keys: keysNeeded > 0 ? `${keysHeld(racers[index]!)}/${keysNeeded}` : '',
      isFocus: index === focus,
    })),

  headline({ rows }) {
    const winner = rows.find(isWin);
    if (!winner) return t('hunt.nobody');
    return winner.deeds!.side === RUNNERS ? t('hunt.runnersWin') : t('hunt.huntersWin');
  },

  summary({ rows }) {
    const runners = rows.filter(
      ({ deeds, retired }) => deeds!.side === RUNNERS && (!retired || deeds!.isHunter),
    );
    const out = runners.filter(({ finishTick }) => finishTick !== null).length;
    return t('hunt.summary', { out, count: runners.length });
  },
  feat: { name: 'results.catches', icon: 'spark', of: ({ captures }) => captures },
};
