import type { VNode } from 'preact';
import type { ResultRow, Results } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import type { ShownRow } from '../../picture/ghost-rows.js';
import { Members } from '../lobby/members.js';
import { sidesViewOf } from '../modes/index.js';
import type { ResultsProps, RoomProps } from '../room-props.js';
import { ResultsTable } from './results-table.js';
import { Review } from './review.js';
import { SideRoutes, SidesTable } from './sides-results.js';

export function RaceTable({
  client,
  room,
  results,
  rows,
}: ResultsProps & { rows: readonly ShownRow[] }): VNode {
  const [view, ownIds] = [sidesViewOf(results.mode), client.ownIds.value];
  if (!view)
    return <ResultsTable rows={rows} ownIds={ownIds} hasPoints={!client.isSolo || results.rows.length > 1} />;
  return (
    <>
      <p class="summary">{view.summary(results, room)}</p>
      <SidesTable rows={results.rows} mode={results.mode} view={view} ownIds={ownIds} />
    </>
  );
}

export function Routes({ results, mine }: { results: Results; mine?: ResultRow }): VNode {
  const view = sidesViewOf(results.mode);
  if (view) return <SideRoutes results={results} view={view} mine={mine} />;
  if (results.isMazeHidden) return <p class="card hint">{t('daily.hidden')}</p>;
  return <Review results={results} first={mine ?? results.rows[0]!} />;
}

export function Players({ client, room }: RoomProps): VNode | null {
  if (room.members.length === 1) return null;
  return (
    <section class="card players">
      <h2>{t('members.title')}</h2>
      <Members client={client} room={room} />
    </section>
  );
}
