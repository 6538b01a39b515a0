import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LADDER } from '../../../shared/ladder.js';
import type { ResultRow, Results, RoomInfo } from '../../../shared/protocol/messages.js';
import { announcement } from '../../state/messages.js';
import { backToLobby, canRestart, raceAgain, winStage } from '../../state/solo.js';
import { Chat } from '../lobby/chat.js';
import { InviteButton } from '../lobby/invite.js';
import { Members } from '../lobby/members.js';
import { LeaveButton, Readiness, ReadyButton, RoleButton } from '../lobby/room-buttons.js';
import { useKeys } from '../parts/hooks.js';
import { Page } from '../parts/page.js';
import type { RoomProps } from '../room-props.js';
import { ordinal } from '../words.js';
import { SavedRace } from './saved-race.js';
import { matchPlaces, MatchTable, type Placed, Podium } from './match.js';
import { outcomeText, ResultsTable } from './results-table.js';
import { Review } from './review.js';

function headline(placed: readonly Placed[], myId: string | undefined, isFinal: boolean): string {
  const winners = placed.filter(({ place }) => place === 1);
  const prize = isFinal ? ' the match' : '';
  if (winners.some(({ entrant }) => entrant.id === myId))
    return winners.length > 1 ? 'You share the win!' : `You win${prize}!`;
  return winners.length === 1 ? `\u2068${winners[0]!.entrant.name}\u2069 wins${prize}` : 'A dead heat';
}

function soloHeadline({ finishTick }: ResultRow): string {
  return finishTick === null ? 'Race over' : 'Finished!';
}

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

const isMatchOver = ({ roundsPlayed, settings }: RoomInfo): boolean => roundsPlayed >= settings.rounds;
const isWin = (row?: ResultRow): boolean => row?.place === 1 && row.finishTick !== null;

function nextStep(room: RoomInfo, climbs: boolean): string {
  if (climbs) return 'Next stage';
  return isMatchOver(room) ? 'Race again' : 'Next round';
}

function Actions({ client, room, mine }: RoomProps & { mine?: ResultRow }): VNode {
  const { stage } = client;
  const again = nextStep(room, stage !== null && isWin(mine) && stage + 1 < LADDER.length);
  useKeys((code) => code === 'KeyR' && canRestart(client) && raceAgain(client));
  return (
    <>
      {stage === null ? (
        <Readiness client={client} room={room} />
      ) : (
        <p class="hint">{ladderNote(stage, isWin(mine))}</p>
      )}
      {client.me.value?.role === 'spectator' && <RoleButton client={client} />}
      {client.isHost.value ? (
        <>
          {room.daily === null && <button onClick={() => backToLobby(client)}>Lobby</button>}
          {room.settings.customMaze === null && (
            <button onClick={() => client.send({ type: 'start', sameMaze: true })}>Retry this maze</button>
          )}
          <button class="primary" onClick={() => raceAgain(client)}>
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
  const isFinal = room.settings.rounds > 1 && isMatchOver(room);
  const placed = isFinal ? matchPlaces(room.scores) : results.rows;
  const title =
    placed.length === 1 && !isFinal ? soloHeadline(results.rows[0]!) : headline(placed, myId, isFinal);
  const hasCompany = room.members.length > 1;
  useEffect(() => {
    announcement.value = spoken(title, placed, mine);
    if (client.stage !== null && isWin(mine)) winStage(client.stage);
  }, [results.serial]);
  return (
    <Page
      class="results"
      title={title}
      tools={
        <>
          {!client.isSolo && <InviteButton client={client} room={room} />}
          <LeaveButton client={client} />
        </>
      }
      actions={<Actions client={client} room={room} mine={mine} />}
    >
      <div class="column">
        <section class="card" aria-label="Places">
          <Podium placed={placed} />
          <ResultsTable rows={results.rows} myId={myId} />
          <SavedRace room={room} level={results.level} mine={mine} />
          {(room.settings.rounds > 1 || (hasCompany && room.raceCount > 1)) && (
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
        <Review results={results} first={mine ?? results.rows[0]!} />
        {hasCompany && <Chat client={client} />}
      </div>
    </Page>
  );
}
