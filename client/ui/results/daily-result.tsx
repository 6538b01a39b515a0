import type { VNode } from 'preact';
import type { Practice } from '../../../shared/protocol/daily.js';
import { paths } from '../../../shared/protocol/urls.js';
import { loadBoard } from '../../state/archive.js';
import { launch } from '../../state/launch.js';
import { OwnDay } from '../daily/own-day.js';
import { PRACTICE_REASONS } from '../daily/words.js';
import { useLoaded } from '../parts/hooks.js';
import { Link } from '../parts/page.js';
import { clockText, ordinal } from '../words.js';

interface DailyResultProps {
  day: string;
  practice: Practice | undefined;
  /** The board is read again once this run is on it. */
  isSaving: boolean;
}

export function DailyResult({ day, practice, isSaving }: DailyResultProps): VNode {
  const { value: board } = useLoaded(async () => (isSaving ? null : loadBoard(day)), isSaving);
  return (
    <div class="saved-race" role="status">
      {practice && <p class="problem">{PRACTICE_REASONS[practice]}</p>}
      {board && (
        <>
          <p>
            {board.mine &&
              `Your best, ${clockText(board.mine.ticks)}, is ${ordinal(board.mine.rank)} of ${board.total}. `}
            <Link to={paths.daily}>See the board</Link>
          </p>
          <OwnDay board={board} />
          {day !== board.today && !practice && (
            <button onClick={() => launch({ daily: true })}>A new day has begun. Race its maze</button>
          )}
        </>
      )}
    </div>
  );
}
