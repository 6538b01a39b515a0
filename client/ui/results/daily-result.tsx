import type { VNode } from 'preact';
import type { Practice } from '../../../shared/protocol/daily.js';
import type { ReplayStatus } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { clockText, ordinal } from '../../languages/words.js';
import { loadBoard } from '../../state/archive.js';
import { launch } from '../../state/launch.js';
import { OwnDay } from '../daily/own-day.js';
import { useLoaded } from '../parts/hooks.js';
import { Link } from '../parts/page.js';

interface DailyResultProps {
  day: string;
  practice: Practice | undefined;
  /** The board is read again once this run is on it. */
  saveStatus: ReplayStatus['name'];
}

export function DailyResult({ day, practice, saveStatus }: DailyResultProps): VNode {
  const { value: board } = useLoaded(
    async () => (saveStatus === 'saving' ? null : loadBoard(day)),
    saveStatus,
  );
  return (
    <div class="saved-race" role="status">
      {practice && <p class="problem">{t(`daily.${practice}`)}</p>}
      {board && (
        <>
          <p>
            {board.mine &&
              t('daily.standing', {
                time: clockText(board.mine.ticks),
                place: ordinal(board.mine.rank),
                count: board.total,
              })}{' '}
            <Link to={paths.daily}>{t('daily.seeBoard')}</Link>
          </p>
          <OwnDay board={board} />
          {day !== board.today && !practice && (
            <button onClick={() => launch({ daily: true })}>{t('daily.newDay')}</button>
          )}
        </>
      )}
    </div>
  );
}
