import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isMatchOver, outcomeOf, type Placed } from '../../../shared/formats/match.js';
import type { ResultRow } from '../../../shared/protocol/messages.js';
import { hasHandicaps } from '../../../shared/race/standings.js';
import { t } from '../../languages/translate.js';
import { ordinal, sentences } from '../../languages/words.js';
import { withGhosts } from '../../picture/ghost-rows.js';
import { ghostsRaced } from '../../state/ghosts.js';
import { announcement } from '../../state/messages.js';
import { canRestart, restart } from '../../state/solo.js';
import { Chat } from '../lobby/chat.js';
import { Handicaps } from '../lobby/handicaps.js';
import { InviteButton } from '../lobby/invite.js';
import { Members } from '../lobby/members.js';
import { LeaveButton, Readiness, ReadyButton, RoleButton } from '../lobby/room-buttons.js';
import { hasSidesToShow, Sides } from '../lobby/sides.js';
import { sidesViewOf } from '../modes/index.js';
import { useKeys } from '../parts/hooks.js';
import { Page } from '../parts/page.js';
import type { ResultsProps, RoomProps } from '../room-props.js';
import { BreakActions } from './break-actions.js';
import { ghostVerdict } from './ghost-verdict.js';
import { headline } from './headline.js';
import { MatchTable } from './match.js';
import { Podium } from './podium.js';
import { outcomeText, ResultsTable } from './results-table.js';
import { Review } from './review.js';
import { SavedRace } from './saved-race.js';
import { SideRoutes, SidesTable } from './sides-results.js';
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

/** What a format may change of the usual results. */
interface Parts {
  title?: string;
  /** They lead the page, in place of the podium and the match's table, and the race is then one round of a cup. */
  standings?: ComponentChildren;
  /** It stands under the table, in place of the podium and of a word on the ghost. */
  verdict?: ComponentChildren;
  aside?: ComponentChildren;
  actions?: ComponentChildren;
  /** The words for starting the next race, and what a break is part of. */
  again?: string;
  series?: 'cup' | 'run';
  hasRetry?: boolean;
}

function Actions({ client, room, ...parts }: RoomProps & Parts): ComponentChildren {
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

export function RaceResults(props: ResultsProps & Parts): VNode {
  const { client, room, results, standings, verdict, aside, series = 'cup' } = props;
  const myId = client.me.value?.id;
  const mine = results.rows.find(({ entrant }) => entrant.id === myId);
  const ghosts = useMemo(() => (mine ? ghostsRaced(room.code, results.serial) : []), []);
  // Against other racers, a ghost is shown but takes nobody's place.
  const isGhostRace = ghosts.length > 0 && results.rows.length === 1;
  const rows = withGhosts(results.rows, ghosts, isGhostRace);
  const [ghostTitle, ghostNote] = mine && ghosts[0] && !verdict ? ghostVerdict(mine, ghosts[0]) : [];
  const { match, phase } = room;
  const outcome = outcomeOf(results.rows, room.scores, match);
  const nextAtMs = phase.name === 'results' ? phase.nextAtMs : undefined;
  const isCup = standings !== undefined;
  const view = sidesViewOf(results.mode);
  const usualTitle =
    view && outcome.of === 'race'
      ? view.headline(results, mine)
      : headline(outcome, results.rows.length, myId, isCup);
  const title = props.title ?? ((isGhostRace && ghostTitle) || usualTitle);
  const podium = isGhostRace ? rows : outcome.placed;
  const hasPodium =
    !verdict &&
    (isGhostRace ? rows.some(({ finishTick }) => finishTick !== null) : outcome.winners.length > 0);
  const hasCompany = room.members.length > 1;
  useEffect(() => {
    announcement.value = view
      ? `${title} ${view.summary(results, room)}`
      : spoken(title, podium, mine, hasHandicaps(rows));
  }, [results.serial]);
  return (
    <Page
      class={isCup ? 'results cup' : 'results'}
      title={title}
      tools={
        <>
          {!client.isSolo && <InviteButton client={client} room={room} />}
          <LeaveButton client={client} room={room} />
        </>
      }
      actions={
        nextAtMs === undefined ? (
          <Actions {...props} />
        ) : (
          <BreakActions client={client} endsAtMs={nextAtMs} series={series} />
        )
      }
    >
      <div class="column">
        {standings}
        <section class="card" aria-label={t('results.places')}>
          {isCup && <h2>{t('results.round', { round: match.roundsPlayed })}</h2>}
          {!isCup && (!view || outcome.of === 'match') && hasPodium && <Podium placed={podium} />}
          {view && <p class="summary">{view.summary(results, room)}</p>}
          {view ? (
            <SidesTable rows={results.rows} mode={results.mode} view={view} myId={myId} />
          ) : (
            <ResultsTable rows={rows} myId={myId} hasPoints={!client.isSolo || results.rows.length > 1} />
          )}
          {ghostNote && <p class="summary">{ghostNote}</p>}
          {verdict}
          <SavedRace room={room} mine={mine} />
          {!isCup && <Handicaps client={client} room={room} />}
        </section>
        {hasCompany && (
          <section class="card players">
            <h2>{t('members.title')}</h2>
            <Members client={client} room={room} />
          </section>
        )}
      </div>
      <div class="column">
        {!isCup && (match.rounds > 1 || (hasCompany && room.raceCount > 1)) && (
          <section class="card match">
            <MatchTable room={room} myId={myId} />
          </section>
        )}
        {aside}
        {hasCompany && isCup && <Chat client={client} />}
        {hasSidesToShow(room) && (
          <section class="card" aria-label={t('results.nextSides')}>
            <h2>{t('results.nextRound')}</h2>
            <Sides client={client} room={room} />
          </section>
        )}
        {view ? (
          <SideRoutes results={results} view={view} mine={mine} />
        ) : results.isMazeHidden ? (
          <p class="card hint">{t('daily.hidden')}</p>
        ) : (
          <Review results={results} first={mine ?? results.rows[0]!} />
        )}
        {hasCompany && !isCup && <Chat client={client} />}
      </div>
    </Page>
  );
}
