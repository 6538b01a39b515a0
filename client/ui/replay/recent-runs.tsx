import type { VNode } from 'preact';
import type { RecentRun } from '../../../shared/protocol/runs.js';
import { paths } from '../../../shared/protocol/urls.js';
import { STAGES } from '../../../shared/tour/stages.js';
import { loadRuns } from '../../state/archive.js';
import { useLoaded } from '../parts/hooks.js';
import { Link } from '../parts/page.js';
import { stageTitle } from '../tour/words.js';
import { capitalised, clockText, ordinal } from '../words.js';

const WHEN = new Intl.DateTimeFormat('en', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

function titleOf({ stage, day, mode, world }: RecentRun): string {
  if (stage !== undefined && stage in STAGES) return stageTitle(stage);
  return day ? `Daily race, ${day}` : `${capitalised(mode)} in ${capitalised(world)}`;
}

function outcomeOf({ mode, racerCount, place, hasWon, ticks }: RecentRun): string {
  if (racerCount === 1) return ticks === null ? 'Not finished' : 'Finished';
  if (hasWon) return 'Won';
  return mode === 'race' || mode === 'party' ? `${ordinal(place)} of ${racerCount}` : 'Not won';
}

export function RecentRuns(): VNode {
  const { value: runs, error } = useLoaded(loadRuns, 'runs');
  if (error !== undefined) return <p class="problem">Your runs cannot be fetched right now.</p>;
  if (!runs) return <p class="hint">Fetching your runs…</p>;
  if (runs.length === 0) return <p class="hint">Finish a race, and its replay will be here.</p>;
  return (
    <ul class="runs">
      {runs.map((run) => (
        <li key={`${run.replayId} ${run.racer}`}>
          <Link to={`${paths.replay(run.replayId)}#${run.racer}`}>
            <b>{titleOf(run)}</b> <b>{run.ticks !== null && clockText(run.ticks)}</b>{' '}
            <small>{WHEN.format(run.savedMs)}</small> <small>{outcomeOf(run)}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
