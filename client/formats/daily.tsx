import type { VNode } from 'preact';
import type { DailyInfo, Practice } from '../../shared/formats/daily.js';
import type { ReplayStatus } from '../../shared/protocol/messages.js';
import { paths } from '../../shared/protocol/urls.js';
import { t } from '../languages/translate.js';
import { clockText, ordinal } from '../languages/words.js';
import { Ghost } from '../picture/ghost.js';
import { loadBoard } from '../state/archive.js';
import { storedGhost } from '../state/ghosts.js';
import { launch } from '../state/launch.js';
import { restart } from '../state/solo.js';
import { OwnDay } from '../ui/daily/own-day.js';
import { Retry } from '../ui/helps/offer.js';
import { useLoaded } from '../ui/parts/hooks.js';
import { Link } from '../ui/parts/page.js';
import { RaceResults } from '../ui/results/results.js';
import type { ResultsProps } from '../ui/room-props.js';
import type { FormatView } from './view.js';

interface DailyResultProps {
  day: string;
  practice: Practice | undefined;
  /** The board is read again once this run is on it. */
  saveStatus: ReplayStatus['name'];
}

function DailyResult({ day, practice, saveStatus }: DailyResultProps): VNode {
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

/** The player's own best run of the day, and the leader's. In fog the leader's would show the way. */
async function dailyGhosts({ day }: DailyInfo): Promise<Ghost[]> {
  const { mine, top, terms } = await loadBoard(day);
  const leader = terms.fog ? undefined : top[0];
  return Promise.all([
    ...(mine ? [storedGhost(mine.replayId, t('race.ownGhost'))] : []),
    ...(leader && leader.replayId !== mine?.replayId ? [storedGhost(leader.replayId)] : []),
  ]);
}

function dailyResults(props: ResultsProps, { day }: DailyInfo): VNode {
  const {
    client,
    room,
    results: { practice },
  } = props;
  const board = room.phase.name === 'results' && (
    <>
      <DailyResult day={day} practice={practice} saveStatus={room.phase.replay.name} />
      {client.isSolo && practice === 'assisted' && <Retry client={client} withHelp={false} />}
    </>
  );
  const actions = client.isSolo && practice === 'day-over' && (
    <>
      <button onClick={() => restart(client)}>{t('results.practiseAgain')}</button>
      <button class="primary" onClick={() => launch({ daily: true })}>
        {t('daily.race')}
      </button>
    </>
  );
  return (
    <RaceResults {...props} title={practice && t('results.practice')} verdict={board} actions={actions} />
  );
}

export const dailyView: FormatView<DailyInfo> = {
  occasion({ practice, terms: { twist } }) {
    if (practice) return { title: t('race.practice'), advice: t(`daily.${practice}`) };
    return { title: t('home.daily'), advice: twist ? t(`twistBlurb.${twist}`) : '' };
  },
  pauseNote: 'race.nowPractice',
  ghosts: dailyGhosts,
  results: dailyResults,
};
