import type { VNode } from 'preact';
import type { ResultRow } from '../../../shared/protocol/messages.js';
import { hasHandicaps, percentLeft } from '../../../shared/race/standings.js';
import { t } from '../../languages/translate.js';
import { clockText } from '../../languages/words.js';
import type { ShownRow } from '../../picture/ghost-rows.js';
import { Who } from '../parts/avatar.js';

/** With handicaps, places go by the share of the route that is left, and steps would look out of order. */
export function outcomeText(row: ResultRow, isByPercent = false): string {
  const { finishTick, retired, absent, stepsLeft } = row;
  if (absent) return t('results.absent');
  if (finishTick !== null) return clockText(finishTick);
  if (retired) return t('results.left');
  return isByPercent
    ? t('results.shareToGo', { percent: percentLeft(row) })
    : t('results.stepsToGo', { count: stepsLeft });
}

export function rowClass({ entrant, isGhost }: ShownRow, ownIds?: readonly string[]): string | undefined {
  if (isGhost) return 'ghost';
  return ownIds?.includes(entrant.id) ? 'me' : undefined;
}

interface ResultsTableProps {
  rows: readonly ShownRow[];
  ownIds?: readonly string[];
  hasPoints?: boolean;
}

export function ResultsTable({ rows, ownIds, hasPoints = true }: ResultsTableProps): VNode {
  const showsKeys = hasHandicaps(rows);
  return (
    <table aria-label={t('results.title')}>
      <thead>
        <tr>
          <th aria-label={t('common.place')}>#</th>
          <th class="grow">{t('common.racer')}</th>
          <th>{t('race.time')}</th>
          {showsKeys && <th class="spare">{t('common.keys')}</th>}
          <th class="spare">{t('results.caught')}</th>
          {hasPoints && <th>{t('results.points')}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.racer} class={rowClass(row, ownIds)}>
            <td class={`place place-${row.place}`}>{row.place || ''}</td>
            <td class="grow">
              <Who person={row.entrant} note={row.isGhost ? t('race.ghost') : undefined} />
            </td>
            <td class={row.finishTick === null ? 'hint' : undefined}>{outcomeText(row, showsKeys)}</td>
            {showsKeys && <td class="spare">{row.keysNeeded}</td>}
            <td class="spare">{row.catches}</td>
            {hasPoints && <td>{!row.isGhost && `+${row.points}`}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
