import type { ComponentChildren, VNode } from 'preact';
import type { RecentCup } from '../../../shared/formats/cup/record.js';
import { STAGES } from '../../../shared/formats/tour/stages.js';
import type { RecentRun } from '../../../shared/protocol/runs.js';
import { paths } from '../../../shared/protocol/urls.js';
import { language, t } from '../../languages/translate.js';
import { clockText, isolated, ordinal } from '../../languages/words.js';
import { loadCups, loadRuns } from '../../state/archive.js';
import { recentRaces } from '../../state/offline/own-races.js';
import { preferences } from '../../state/preferences.js';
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

function EntryList({ entries }: { entries: readonly Entry[] }): VNode {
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

/** A cup stands for its rounds, which its page lists. */
function entriesOf(runs: readonly RecentRun[], cups: readonly RecentCup[]): Entry[] {
  const loose = [...new Map(runs.map((run) => [`${run.replayId} ${run.racer}`, run])).values()].filter(
    ({ replayId }) => !cups.some(({ replayIds }) => replayIds.includes(replayId)),
  );
  return [...cups.map(cupEntry), ...loose.map(runEntry)].toSorted((a, b) => b.dateMs - a.dateMs);
}

/** The server's, and those that this browser keeps. */
export function RecentRuns(): VNode {
  const { value: [runs, cups] = [], error } = useLoaded(() => Promise.all([loadRuns(), loadCups()]), 'runs');
  const { value: kept } = useLoaded(() => recentRaces(preferences.profile.peek()), 'kept');
  if (!kept || (!runs && error === undefined)) return <p class="hint">{t('replay.runsFetching')}</p>;
  const entries = entriesOf([...kept.map(({ run }) => run), ...(runs ?? [])], cups ?? []);
  return (
    <>
      {!runs && <p class={entries.length > 0 ? 'hint' : 'problem'}>{t('replay.runsFailed')}</p>}
      {entries.length > 0 ? (
        <EntryList entries={entries} />
      ) : (
        runs && <p class="hint">{t('replay.noRuns')}</p>
      )}
    </>
  );
}
