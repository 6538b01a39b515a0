import type { ComponentChildren, VNode } from 'preact';
import type { RecentCup } from '../../../shared/formats/cup/record.js';
import { STAGES } from '../../../shared/formats/tour/stages.js';
import type { RecentRun } from '../../../shared/protocol/runs.js';
import { paths } from '../../../shared/protocol/urls.js';
import { language, t } from '../../languages/translate.js';
import { clockText, isolated, ordinal } from '../../languages/words.js';
import { loadCups, loadRuns } from '../../state/archive.js';
import { MODE_SUMMARIES } from '../modes/summaries.js';
import { useLoaded } from '../parts/hooks.js';
import { Icon } from '../parts/icon.js';
import { Link } from '../parts/page.js';
import { stageTitle } from '../tour/words.js';

const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

function titleOf({ stage, day, mode, world }: RecentRun): string {
  if (stage !== undefined && stage in STAGES) return stageTitle(stage);
  return day ? t('replay.daily', { day }) : t('replay.run', { mode, world: t(`world.${world}`) });
}

function outcomeOf({ mode, racerCount, place, hasWon, ticks }: RecentRun): string {
  if (racerCount === 1) return ticks === null && !hasWon ? t('replay.notFinished') : t('replay.finished');
  if (hasWon) return t('replay.won');
  return MODE_SUMMARIES[mode].sides
    ? t('replay.notWon')
    : t('daily.sharePlace', { place: ordinal(place), count: racerCount });
}

interface Entry {
  readonly path: string;
  readonly title: string;
  readonly mark: ComponentChildren;
  readonly dateMs: number;
  readonly outcome: string;
}

function runEntry(run: RecentRun): Entry {
  const { replayId, racer, ticks, isAssisted, savedMs } = run;
  const path = `${paths.replay(replayId)}#${racer}`;
  return {
    path,
    title: titleOf(run),
    mark: isAssisted ? t('assist.run') : ticks !== null && clockText(ticks),
    dateMs: savedMs,
    outcome: outcomeOf(run),
  };
}

function cupEntry({ id, roomName, place, racerCount, hasWon, finishedMs }: RecentCup): Entry {
  return {
    path: paths.cup(id),
    title: roomName === null ? t('card.Party cup') : t('cupPage.in', { room: isolated(roomName) }),
    mark: (
      <span class={hasWon ? 'gold' : undefined}>
        <Icon name="cup" />
      </span>
    ),
    dateMs: finishedMs,
    outcome: hasWon ? t('replay.won') : t('daily.sharePlace', { place: ordinal(place), count: racerCount }),
  };
}

/** A cup stands for its rounds, which its page lists. */
export function RecentRuns(): VNode {
  const { value, error } = useLoaded(() => Promise.all([loadRuns(), loadCups()]), 'runs');
  if (error !== undefined) return <p class="problem">{t('replay.runsFailed')}</p>;
  if (!value) return <p class="hint">{t('replay.runsFetching')}</p>;
  const [runs, cups] = value;
  const loose = runs.filter(({ replayId }) => !cups.some(({ replayIds }) => replayIds.includes(replayId)));
  const entries = [...cups.map(cupEntry), ...loose.map(runEntry)].toSorted((a, b) => b.dateMs - a.dateMs);
  if (entries.length === 0) return <p class="hint">{t('replay.noRuns')}</p>;
  return (
    <ul class="runs">
      {entries.map(({ path, title, mark, dateMs, outcome }) => (
        <li key={path}>
          <Link to={path}>
            <b>{title}</b> <b>{mark}</b>{' '}
            <small>{new Date(dateMs).toLocaleString(language.value, WHEN)}</small> <small>{outcome}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
