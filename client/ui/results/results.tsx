import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isMatchOver, outcomeOf, type Placed } from '../../../shared/formats/match.js';
import { MODES } from '../../../shared/modes/index.js';
import {
  hasFixedSettings,
  type ResultRow,
  type Results,
  type RoomInfo,
} from '../../../shared/protocol/messages.js';
import { hasHandicaps } from '../../../shared/race/standings.js';
import { t } from '../../languages/translate.js';
import { ordinal, sentences } from '../../languages/words.js';
import { withGhosts } from '../../picture/ghost-rows.js';
import { ghostsRaced } from '../../state/ghosts.js';
import { launch } from '../../state/launch.js';
import { announcement } from '../../state/messages.js';
import { canRestart, restart } from '../../state/solo.js';
import { Chat } from '../lobby/chat.js';
import { Handicaps } from '../lobby/handicaps.js';
import { InviteButton } from '../lobby/invite.js';
import { Members } from '../lobby/members.js';
import { LeaveButton, Readiness, ReadyButton, RoleButton } from '../lobby/room-buttons.js';
import { hasSidesToShow, Sides } from '../lobby/sides.js';
import { MODE_VIEWS } from '../modes/index.js';
import { useKeys } from '../parts/hooks.js';
import { Page } from '../parts/page.js';
import type { RoomProps } from '../room-props.js';
import { Awards, Ceremony } from './ceremony.js';
import { CupStandings } from './cup-standings.js';
import { DailyResult } from './daily-result.js';
import { ghostVerdict } from './ghost-verdict.js';
import { headline } from './headline.js';
import { MatchTable } from './match.js';
import { Podium } from './podium.js';
import { outcomeText, ResultsTable } from './results-table.js';
import { Review } from './review.js';
import { SavedRace } from './saved-race.js';
import { SideRoutes, SidesTable } from './sides-results.js';
import { StageResults } from './stage-results.js';
import { IntervalActions, Vote } from './vote.js';
import '../../styles/results.css';
import '../../styles/cup.css';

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

function nextStep(room: RoomInfo, isCupOver: boolean): string {
  if (isCupOver) return t('results.newCup');
  return isMatchOver(room.match) ? t('results.again') : t('results.nextRound');
}

function Actions({ client, room, isCupOver }: RoomProps & { isCupOver: boolean }): VNode {
  const again = nextStep(room, isCupOver);
  const hasOneMaze = room.playlist.mazes.length === 1;
  useKeys((code) => code === 'KeyR' && canRestart(client) && restart(client));
  if (client.isSolo && client.results.value?.practice === 'day-over')
    return (
      <>
        <button onClick={() => restart(client)}>{t('results.practiseAgain')}</button>
        <button class="primary" onClick={() => launch({ daily: true })}>
          {t('daily.race')}
        </button>
      </>
    );
  return (
    <>
      <Readiness client={client} room={room} />
      {client.me.value?.role === 'spectator' && <RoleButton client={client} />}
      {client.isHost.value ? (
        <>
          {!hasFixedSettings(room) && (
            <button onClick={() => client.send({ type: 'lobby' })}>{t('lobby.title')}</button>
          )}
          {!hasOneMaze && !isCupOver && MODES[room.settings.mode].format !== 'streak' && (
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

function RaceResults({ client, room, results }: RoomProps & { results: Results }): VNode {
  const myId = client.me.value?.id;
  const mine = results.rows.find(({ entrant }) => entrant.id === myId);
  const ghosts = useMemo(() => (mine ? ghostsRaced(room.code, results.serial) : []), []);
  // Against other racers, a ghost is shown but takes nobody's place.
  const isGhostRace = ghosts.length > 0 && results.rows.length === 1;
  const rows = withGhosts(results.rows, ghosts, isGhostRace);
  const [verdict, ghostNote] =
    mine && ghosts[0] && room.kind.name !== 'daily' ? ghostVerdict(mine, ghosts[0]) : [];
  const outcome = outcomeOf(results.rows, room.scores, room.match);
  const { interval, match } = room;
  const { awards } = results;
  const hasVote = interval !== null && interval.choices.length > 0;
  const isCup = hasVote || awards !== undefined;
  const view = results.mode && MODE_VIEWS[results.mode];
  const usualTitle =
    view && outcome.of === 'race'
      ? view.headline(results, mine)
      : headline(outcome, results.rows.length, myId, isCup);
  const title = results.practice ? t('results.practice') : (isGhostRace && verdict) || usualTitle;
  const podium = isGhostRace ? rows : outcome.placed;
  const hasPodium =
    room.kind.name !== 'daily' && (isGhostRace ? rows[0]!.finishTick !== null : outcome.winners.length > 0);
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
        interval ? (
          <>
            <IntervalActions client={client} room={room} interval={interval} />
            {client.me.value?.role === 'spectator' && <RoleButton client={client} />}
          </>
        ) : (
          <Actions client={client} room={room} isCupOver={isCup} />
        )
      }
    >
      <div class="column">
        {awards && <Ceremony outcome={outcome} />}
        {isCup && (
          <section class="card standings" aria-label={t('cup.title')}>
            <h2>
              {awards ? t('cup.final') : t('cup.after', { round: match.roundsPlayed, rounds: match.rounds })}
            </h2>
            <CupStandings room={room} rows={results.rows} myId={myId} />
          </section>
        )}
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
          {room.kind.name === 'daily' && room.phase.name === 'results' && (
            <DailyResult
              day={room.kind.day}
              practice={results.practice}
              saveStatus={room.phase.replay.name}
            />
          )}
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
        {hasVote && <Vote client={client} room={room} interval={interval} />}
        {awards && <Awards awards={awards} myId={myId} />}
        {hasCompany && isCup && <Chat client={client} />}
        {hasSidesToShow(room) && (
          <section class="card" aria-label={t('results.nextSides')}>
            <h2>{t('results.nextRound')}</h2>
            <Sides client={client} room={room} />
          </section>
        )}
        {view ? (
          <SideRoutes results={results} mine={mine} />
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

export function ResultsScreen(props: RoomProps & { results: Results }): VNode {
  const { client, results } = props;
  const isMine = results.rows.some(({ entrant }) => entrant.id === client.me.value?.id);
  return results.stageRun && isMine ? (
    <StageResults {...props} run={results.stageRun} />
  ) : (
    <RaceResults {...props} />
  );
}
