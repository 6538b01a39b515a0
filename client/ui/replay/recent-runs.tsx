import type { VNode } from 'preact';
import { STAGES } from '../../../shared/formats/tour/stages.js';
import type { RecentRun } from '../../../shared/protocol/runs.js';
import { paths } from '../../../shared/protocol/urls.js';
import { language, t } from '../../languages/translate.js';
import { clockText, ordinal } from '../../languages/words.js';
import { loadRuns } from '../../state/archive.js';
import { MODE_SUMMARIES } from '../modes/summaries.js';
import { useLoaded } from '../parts/hooks.js';
import { Link } from '../parts/page.js';
import { stageTitle } from '../tour/words.js';

const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

function titleOf({ stage, day, mode, world }: RecentRun): string {
  if (stage !== undefined && stage in STAGES) return stageTitle(stage);
  return day ? t('replay.daily', { day }) : t('replay.run', { mode, world: t(`world.${world}`) });
}

function outcomeOf({ mode, racerCount, place, hasWon, ticks }: RecentRun): string {
  if (racerCount === 1) return ticks === null ? t('replay.notFinished') : t('replay.finished');
  if (hasWon) return t('replay.won');
  return MODE_SUMMARIES[mode].sides
    ? t('replay.notWon')
    : t('daily.sharePlace', { place: ordinal(place), count: racerCount });
}

export function RecentRuns(): VNode {
  const { value: runs, error } = useLoaded(loadRuns, 'runs');
  if (error !== undefined) return <p class="problem">{t('replay.runsFailed')}</p>;
  if (!runs) return <p class="hint">{t('replay.runsFetching')}</p>;
  if (runs.length === 0) return <p class="hint">{t('replay.noRuns')}</p>;
  return (
    <ul class="runs">
      {runs.map((run) => (
        <li key={`${run.replayId} ${run.racer}`}>
          <Link to={`${paths.replay(run.replayId)}#${run.racer}`}>
            <b>{titleOf(run)}</b> <b>{run.ticks !== null && clockText(run.ticks)}</b>{' '}
            <small>{new Date(run.savedMs).toLocaleString(language.value, WHEN)}</small>{' '}
            <small>{outcomeOf(run)}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
