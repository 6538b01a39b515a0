import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LADDER } from '../../../shared/ladder.js';
import { isMatchOver, outcomeOf, type Placed } from '../../../shared/match.js';
import { MODES } from '../../../shared/modes/index.js';
import type { ResultRow, Results, RoomInfo } from '../../../shared/protocol/messages.js';
import { isWin } from '../../../shared/race/standings.js';
import { announcement } from '../../state/messages.js';
import { canRestart, raceAgain, winStage } from '../../state/solo.js';
import { Chat } from '../lobby/chat.js';
import { Handicaps } from '../lobby/handicaps.js';
import { InviteButton } from '../lobby/invite.js';
import { Members } from '../lobby/members.js';
import { LeaveButton, Readiness, ReadyButton, RoleButton } from '../lobby/room-buttons.js';
import { hasSides, Sides } from '../lobby/sides.js';
import { MODE_VIEWS } from '../modes/index.js';
import { useKeys } from '../parts/hooks.js';
import { Page } from '../parts/page.js';
import type { RoomProps } from '../room-props.js';
import { ordinal } from '../words.js';
import '../../styles/results.css';
import '../../styles/cup.css';
import { Awards, Ceremony } from './ceremony.js';
import { CupStandings } from './cup-standings.js';
import { SavedRace } from './saved-race.js';
import { headline } from './headline.js';
import { MatchTable, Podium } from './match.js';
import { outcomeText, ResultsTable } from './results-table.js';
import { Review } from './review.js';
import { SideRoutes, SidesTable } from './sides-results.js';
import { IntervalActions, Vote } from './vote.js';

/** For screen readers. At the end of a match, the place is the one in the match. */
function spoken(title: string, placed: readonly Placed[], mine: ResultRow | undefined): string {
  const place = placed.find(({ entrant }) => entrant.id === mine?.entrant.id)?.place;
  const sentence = title.endsWith('!') ? title : `${title}.`;
  return mine && place
    ? `${sentence} You came ${ordinal(place)}. This race: ${outcomeText(mine)}.`
    : sentence;
}

function ladderNote(stage: number, won: boolean): string {
  const next = LADDER[stage + 1];
  if (!won) return `Win to clear stage ${stage + 1}.`;
  return next
    ? `Stage cleared! Next is stage ${stage + 2}: ${next.title}.`
    : 'You have beaten the whole ladder!';
}

function nextStep(room: RoomInfo, climbs: boolean, isCupOver: boolean): string {
  if (climbs) return 'Next stage';
  if (isCupOver) return 'New cup';
  return isMatchOver(room.match) ? 'Race again' : 'Next round';
}

function Actions({
  client,
  room,
  hasWon,
  isCupOver,
}: RoomProps & { hasWon: boolean; isCupOver: boolean }): VNode {
  const { stage } = client;
  const nextStage = stage !== null && hasWon && stage + 1 < LADDER.length ? stage + 1 : undefined;
  const again = nextStep(room, nextStage !== undefined, isCupOver);
  useKeys((code) => code === 'KeyR' && canRestart(client) && raceAgain(client, nextStage));
  return (
    <>
      {stage === null ? (
        <Readiness client={client} room={room} />
      ) : (
        <p class="hint">{ladderNote(stage, hasWon)}</p>
      )}
      {client.me.value?.role === 'spectator' && <RoleButton client={client} />}
      {client.isHost.value ? (
        <>
          {room.kind.name !== 'daily' && (
            <button onClick={() => client.send({ type: 'lobby' })}>Lobby</button>
          )}
          {room.playlist.mazes.length !== 1 && !isCupOver && !MODES[room.settings.mode].hasStreaks && (
            <button onClick={() => client.send({ type: 'start', sameMaze: true })}>Retry this maze</button>
          )}
          <button class="primary" onClick={() => raceAgain(client, nextStage)}>
            {again}
          </button>
        </>
      ) : (
        client.me.value?.role === 'racer' && <ReadyButton client={client} label={again} />
      )}
    </>
  );
}

export function ResultsScreen({ client, room, results }: RoomProps & { results: Results }): VNode {
  const myId = client.me.value?.id;
  const mine = results.rows.find(({ entrant }) => entrant.id === myId);
  const hasWon = mine !== undefined && isWin(mine);
  const outcome = outcomeOf(results.rows, room.scores, room.match);
  const { interval, match } = room;
  const { awards } = results;
  const hasVote = interval !== null && interval.choices.length > 0;
  const isCup = hasVote || awards !== undefined;
  const view = results.mode && MODE_VIEWS[results.mode];
  const title =
    view && outcome.of === 'race'
      ? view.headline(results, mine)
      : headline(outcome, results.rows.length, myId, isCup);
  const hasCompany = room.members.length > 1;
  useEffect(() => {
    announcement.value = view
      ? `${title} ${view.summary(results, room)}`
      : spoken(title, outcome.placed, mine);
    if (client.stage !== null && hasWon) winStage(client.stage);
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
        interval ? (
          <>
            <IntervalActions client={client} room={room} interval={interval} />
            {client.me.value?.role === 'spectator' && <RoleButton client={client} />}
          </>
        ) : (
          <Actions client={client} room={room} hasWon={hasWon} isCupOver={isCup} />
        )
      }
    >
      <div class="column">
        {awards && <Ceremony outcome={outcome} />}
        {isCup && (
          <section class="card standings" aria-label="The cup">
            <h2>{awards ? 'Final standings' : `After round ${match.roundsPlayed} of ${match.rounds}`}</h2>
            <CupStandings room={room} rows={results.rows} myId={myId} />
          </section>
        )}
        <section class="card" aria-label="Places">
          {isCup && <h2>Round {match.roundsPlayed}</h2>}
          {!isCup && (!view || outcome.of === 'match') && outcome.winners.length > 0 && (
            <Podium placed={outcome.placed} />
          )}
          {view && <p class="summary">{view.summary(results, room)}</p>}
          {view ? (
            <SidesTable results={results} view={view} myId={myId} />
          ) : (
            <ResultsTable rows={results.rows} myId={myId} />
          )}
          <SavedRace room={room} level={results.level} mine={mine} />
          {!isCup && <Handicaps client={client} room={room} />}
          {!isCup && (match.rounds > 1 || (hasCompany && room.raceCount > 1)) && (
            <MatchTable room={room} myId={myId} />
          )}
        </section>
        {hasCompany && (
          <section class="card players">
            <h2>Players</h2>
            <Members client={client} room={room} />
          </section>
        )}
      </div>
      <div class="column">
        {hasVote && <Vote client={client} room={room} interval={interval} />}
        {awards && <Awards awards={awards} myId={myId} />}
        {hasCompany && isCup && <Chat client={client} />}
        {hasSides(room) && (
          <section class="card" aria-label="Next sides">
            <h2>Next round</h2>
            <Sides client={client} room={room} />
          </section>
        )}
        {view ? (
          <SideRoutes results={results} mine={mine} />
        ) : (
          <Review results={results} first={mine ?? results.rows[0]!} />
        )}
        {hasCompany && !isCup && <Chat client={client} />}
      </div>
    </Page>
  );
}
