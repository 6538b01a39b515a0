import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ModeName } from '../../../shared/modes/settings.js';
import type { ResultRow, Results } from '../../../shared/protocol/messages.js';
import { unpackRoute } from '../../../shared/protocol/route-codec.js';
import { levelFromWire } from '../../../shared/protocol/wire-level.js';
import { isWin } from '../../../shared/race/standings.js';
import { inkOf } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { listText } from '../../languages/words.js';
import type { ShownRow } from '../../picture/ghost-rows.js';
import { MODE_SUMMARIES } from '../modes/summaries.js';
import { hasDeeds, type SidesView } from '../modes/view.js';
import { Avatar, Who } from '../parts/avatar.js';
import { Icon } from '../parts/icon.js';
import { MazeFigure, routePath } from '../parts/maze-figure.js';
import { WatchSearchButton } from '../search/watch-search.js';
import { outcomeText, rowClass } from './results-table.js';

interface SidesProps {
  rows: readonly ShownRow[];
  mode: ModeName;
  view: SidesView;
  ownIds?: readonly string[];
}

/** The winning side comes first. */
export function SidesTable({ rows: shown, mode, view, ownIds }: SidesProps): VNode {
  const rows = shown.filter(hasDeeds);
  const sides = [...new Set([...rows.filter(isWin), ...rows].map(({ deeds }) => deeds.side))];
  return (
    <table class="sides-table" aria-label={t('results.title')}>
      <thead>
        <tr>
          <th class="grow">{t('common.racer')}</th>
          <th>{t('race.time')}</th>
          <th title={t('common.keys')}>
            <Icon name="key" />
            <span class="unseen">{t('common.keys')}</span>
          </th>
          <th title={t(view.feat.name)}>
            <Icon name={view.feat.icon} />
            <span class="unseen">{t(view.feat.name)}</span>
          </th>
          <th>{t('results.pts')}</th>
        </tr>
      </thead>
      {sides.map((side) => {
        const own = rows.filter(({ deeds }) => deeds.side === side);
        const named = MODE_SUMMARIES[mode].sides?.[side];
        return (
          <tbody key={side}>
            {named && (
              <tr>
                <th colSpan={5} scope="rowgroup">
                  <h3>
                    {named.look && <Avatar look={named.look} />}
                    {t(named.name)}
                    {own.some(isWin) && <small class="tag ready">{t('results.won')}</small>}
                  </h3>
                </th>
              </tr>
            )}
            {own.map((row) => (
              <tr key={row.racer} class={rowClass(row, ownIds)}>
                <td class="grow">
                  <Who
                    person={{
                      name: row.entrant.name,
                      helps: row.entrant.helps,
                      look: { ...row.entrant.look, shape: (named?.look ?? row.entrant.look).shape },
                    }}
                  />
                </td>
                <td class={row.finishTick === null || row.absent ? 'hint' : undefined}>
                  {(!row.isGhost && !row.retired && !row.absent && view.fate?.(row.deeds)) ||
                    outcomeText(row)}
                </td>
                <td>{row.deeds.keys}</td>
                <td>{view.feat.of(row.deeds)}</td>
                <td>{!row.isGhost && `+${row.points}`}</td>
              </tr>
            ))}
          </tbody>
        );
      })}
    </table>
  );
}

/** Where everyone on one side went. */
export function SideRoutes({
  results,
  view,
  mine,
}: {
  results: Results;
  view: SidesView;
  mine?: ResultRow;
}): VNode {
  const level = useMemo(() => levelFromWire(results.level), [results.level]);
  const side = view.routesOfSide ?? (mine ?? results.rows[0])?.deeds?.side;
  const rows = results.rows.filter(({ deeds }) => deeds?.side === side);
  return (
    <section class="card side-routes" aria-label={t('results.routes')}>
      <h2>{t('results.whoWentWhere')}</h2>
      <MazeFigure
        layout={level}
        label={t('results.routesFigure', { names: listText(rows.map(({ entrant }) => entrant.name)) })}
      >
        {rows.map(({ racer, route, entrant }, index) => {
          // Side by side, so that a shared corridor shows them all.
          const offset = ((index + 0.5) / rows.length - 0.5) * 0.7;
          return (
            <path
              key={racer}
              class="drawn-route"
              d={routePath(level.maze, unpackRoute(level, level.start, route))}
              pathLength={1}
              stroke={inkOf(entrant.look)}
              stroke-width=".22"
              transform={`translate(${offset} ${offset})`}
            />
          );
        })}
      </MazeFigure>
      {!results.isMazeHidden && <WatchSearchButton layout={level} level={level} />}
    </section>
  );
}
