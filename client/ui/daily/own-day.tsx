import type { VNode } from 'preact';
import type { DailyBoard } from '../../../shared/protocol/daily.js';
import { paths } from '../../../shared/protocol/urls.js';
import { medalFor } from '../../../shared/race/medals.js';
import { t } from '../../languages/translate.js';
import { clockText } from '../../languages/words.js';
import { copyText } from '../parts/copy.js';
import { MedalBadge } from '../parts/medal.js';
import { useLinkTo } from '../parts/share.js';
import { shareText } from './words.js';

/** The player's first finish beside their best, their streak, and the result to paste into a chat. */
export function OwnDay({ board }: { board: DailyBoard }): VNode {
  const { mine, streak, parTicks, terms } = board;
  const { url } = useLinkTo()(paths.daily);
  const time = (ticks: number | null | undefined): VNode => {
    const medal = medalFor(ticks ?? null, parTicks, terms.fog);
    return (
      <dd>
        {medal && <MedalBadge medal={medal} />}
        {ticks ? clockText(ticks) : '–'}
        {medal && <span class="unseen">, {t(`medal.${medal}`)}</span>}
      </dd>
    );
  };
  return (
    <>
      <dl class="figures medals">
        <div>
          <dt>{t('daily.first')}</dt>
          {time(mine?.firstTicks)}
        </div>
        <div>
          <dt>{t('daily.best')}</dt>
          {time(mine?.ticks)}
        </div>
        <div>
          <dt>{t('daily.streak')}</dt>
          <dd>{t('daily.days', { count: streak })}</dd>
        </div>
      </dl>
      {mine && (
        <button class="accent" onClick={() => copyText(shareText(board, mine, url), 'result')}>
          {t('daily.copy')}
        </button>
      )}
    </>
  );
}
