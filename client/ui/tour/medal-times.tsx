import type { VNode } from 'preact';
import { stageMedalTicks } from '../../../shared/formats/tour/medals.js';
import { TOUR_MEDALS } from '../../../shared/formats/tour/progress.js';
import { t } from '../../languages/translate.js';
import { clockText } from '../../languages/words.js';
import { MedalBadge } from '../parts/medal.js';
import { stageGoal } from './words.js';

/** What each medal takes on a stage, with those up to `won` lit. */
export function MedalTimes({ stage, won }: { stage: number; won: number }): VNode {
  return (
    <ul class="medal-times" aria-label={t('tour.medals')}>
      {TOUR_MEDALS.map((medal, index) => {
        const ticks = stageMedalTicks(stage, index + 1);
        return (
          <li key={medal} class={index < won ? 'won' : undefined}>
            <MedalBadge medal={medal} />
            <small>{t(`medal.${medal}`)}</small>{' '}
            <b>{ticks === null ? stageGoal(stage) : clockText(ticks, 1)}</b>
            {index < won && <span class="unseen">, {t('tour.medalWon')}</span>}
          </li>
        );
      })}
    </ul>
  );
}
