import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isMatchOver, outcomeOf, type Placed } from '../../../shared/formats/match.js';
import type { ResultRow } from '../../../shared/protocol/messages.js';
import { hasHandicaps } from '../../../shared/race/standings.js';
import { t } from '../../languages/translate.js';
import { ordinal, sentences } from '../../languages/words.js';
import { announcement } from '../../state/messages.js';
import { canRestart, restart } from '../../state/solo.js';
import { InviteButton } from '../lobby/invite.js';
import { LeaveButton, Readiness, ReadyButton, RoleButton } from '../lobby/room-buttons.js';
import { sidesViewOf } from '../modes/index.js';
import { useKeys } from '../parts/hooks.js';
import { Page } from '../parts/page.js';
import type { ResultsProps, RoomProps } from '../room-props.js';
import { BreakActions } from './break-actions.js';
import { headline } from './headline.js';
import { outcomeText } from './results-table.js';
import '../../styles/results.css';

/** For screen readers. At the end of a match, the place is the one in the match. */
function spoken(
  title: string,
  placed: readonly Placed[],
  mine: ResultRow | undefined,
  isByPercent: boolean,
): string {
  const place = placed.find(({ entrant }) => entrant.id === mine?.entrant.id)?.place;
  const sentence = /[!！]$/.test(title) ? title : `${title}.`;
  return mine && place
    ? sentences(
        sentence,
        t('results.spoken', { place: ordinal(place), outcome: outcomeText(mine, isByPercent) }),
      )
    : sentence;
}

/** What a format may change of the results' heading and buttons. */
export interface PageParts {
  title?: string;
  actions?: ComponentChildren;
  /** The words for starting the next race, and what a break is part of. */
  again?: string;
  series?: 'cup' | 'run';
  hasRetry?: boolean;
}

interface ResultsPageProps extends ResultsProps, PageParts {
  class?: string;
  isCup?: boolean;
  /** In place of the race's or the match's own places. */
  placed?: readonly Placed[];
  /** In place of the invitation. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

function Actions({ client, room, ...parts }: RoomProps & PageParts): ComponentChildren {
  const { again = t(isMatchOver(room.match) ? 'results.again' : 'results.nextRound'), hasRetry = true } =
    parts;
  const hasOneMaze = room.playlist.mazes.length === 1;
  useKeys((code) => code === 'KeyR' && canRestart(client) && restart(client));
  if (parts.actions) return parts.actions;
  return (
    <>
      <Readiness client={client} room={room} />
      {client.me.value?.role === 'spectator' && <RoleButton client={client} />}
      {client.isHost.value ? (
        <>
          {room.allows.settings && (
            <button onClick={() => client.send({ type: 'lobby' })}>{t('lobby.title')}</button>
          )}
          {!hasOneMaze && hasRetry && (
            <button onClick={() => restart(client)}>{t('results.retryMaze')}</button>
          )}
          <button
            class="primary"
            onClick={() => client.send({ type: 'start', sameMaze: hasOneMaze && client.isSolo })}
          >
            {again}
          </button>
        </>
      ) : (
        client.me.value?.role === 'racer' && <ReadyButton client={client} label={again} />
      )}
    </>
  );
}

/** Says who has won, and offers what comes next. */
export function ResultsPage(props: ResultsPageProps): VNode {
  const { client, room, results, isCup, series = 'cup' } = props;
  const myId = client.soleId.value;
  const mine = results.rows.find(({ entrant }) => entrant.id === myId);
  const outcome = outcomeOf(results.rows, room.scores, room.match);
  const nextAtMs = room.phase.name === 'results' ? room.phase.nextAtMs : undefined;
  const view = sidesViewOf(results.mode);
  const title =
    props.title ??
    (view && outcome.of === 'race'
      ? view.headline(results, mine)
      : headline(outcome, results.rows.length, myId, isCup));
  useEffect(() => {
    announcement.value = view
      ? `${title} ${view.summary(results, room)}`
      : spoken(title, props.placed ?? outcome.placed, mine, hasHandicaps(results.rows));
  }, [results.serial]);
  return (
    <Page
      class={`results ${props.class ?? ''}`}
      title={title}
      tools={
        <>
          {props.tools ?? (!client.isSolo && <InviteButton client={client} room={room} />)}
          <LeaveButton client={client} room={room} />
        </>
      }
      actions={
        nextAtMs === undefined ? (
          <Actions {...props} />
        ) : (
          <BreakActions client={client} endsAtMs={nextAtMs} series={series} again={props.again} />
        )
      }
    >
      {props.children}
    </Page>
  );
}
