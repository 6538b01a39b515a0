import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type ErrorName, ERRORS } from '../../shared/protocol/errors.js';
import { launchForFriends } from '../state/launch.js';
import { showToast } from '../state/messages.js';
import { RoomClient } from '../state/room-client.js';
import { Lobby } from './lobby/lobby.js';
import { OwnRacerDialog } from './lobby/members.js';
import { LeaveButton } from './lobby/room-buttons.js';
import { DownloadNotice } from './parts/download-notice.js';
import { useLoaded } from './parts/hooks.js';
import { Notice } from './parts/page.js';
import { loadStage } from './parts/stage-view.js';
import type { RoomProps } from './room-props.js';

/** A connection that began by polling gets this long to become a WebSocket. */
const UPGRADE_MS = 1500;

const ENDINGS: Partial<Record<ErrorName, [title: string, retry: string | null]>> = {
  'no-such-room': ['Room not found', null],
  'room-failed': ['The room closed', null],
  banned: ['Banned', null],
  kicked: ['Removed from the room', 'Join again'],
  left: ['You left', 'Join again'],
  replaced: ['Playing in another tab', 'Play here instead'],
  'room-full': ['The room is full', 'Try again'],
  'too-many-seats': ['No seat for you yet', 'Try again'],
  'room-locked': ['The room is locked', 'Try again'],
  unreachable: ['No answer from the server', 'Try again'],
  'stale-build': ['A new version is out', 'Reload'],
};

/** Other refusals tell the player to try again, which the page is already doing. */
function waitingReason(reason: ErrorName, otherwise: string): string {
  return reason === 'moving' || reason === 'paused' ? ERRORS[reason] : otherwise;
}

function Ended({ reason, onRetry }: { reason: ErrorName; onRetry: () => void }): VNode {
  const [title, retry] = ENDINGS[reason] ?? ['Disconnected', 'Try again'];
  const next = (): void => {
    if (retry === null) launchForFriends();
    else if (reason === 'stale-build') location.reload();
    else onRetry();
  };
  return (
    <Notice title={title} text={ERRORS[reason]}>
      <button class="primary" onClick={next}>
        {retry ?? 'Create room'}
      </button>
    </Notice>
  );
}

/** Starts once the board can be drawn, so that a slow download does not eat the countdown. */
function SoloStart({ client }: { client: RoomClient }): VNode {
  const { value, error } = useLoaded(() => Promise.all([loadStage(), import('./race/race.js')]), 'race');
  const isReady = (value ?? error) !== undefined && client.status.value.name === 'connected';
  const start = (): void => client.send({ type: 'start', sameMaze: false });
  useEffect(() => (isReady ? start() : undefined), [isReady, client]);
  if (client.refusal.value === null) return <Notice waiting title="Get ready" text="Building your maze…" />;
  return (
    <Notice title="The race did not start" text={client.refusal.value}>
      <button class="primary" onClick={start}>
        Try again
      </button>
    </Notice>
  );
}

function PhaseScreen({ client, room }: RoomProps): VNode {
  const [race, results] = [client.race.value, client.results.value];
  // The results screen is fetched during the first race, which keeps it out of the menu's download.
  const hasRaced = room.raceCount > 0;
  const loaded = useLoaded(async () => (hasRaced ? import('./results/results.js') : null), hasRaced);
  // The race screen follows the board's download, unless a race cannot wait for that.
  const board = useLoaded(loadStage, 'stage');
  const isRaceNear = hasRaced || (board.value ?? board.error) !== undefined;
  const racing = useLoaded(async () => (isRaceNear ? import('./race/race.js') : null), isRaceNear);
  if (results) {
    const Results = loaded.value?.ResultsScreen;
    if (!Results) return <DownloadNotice hasFailed={loaded.error !== undefined} />;
    return <Results key={results.serial} client={client} room={room} results={results} />;
  }
  if (race || room.phase.name === 'race') {
    if (!racing.value) return <DownloadNotice hasFailed={racing.error !== undefined} />;
    const { Race, WaitingForFogRace } = racing.value;
    if (!race) return <WaitingForFogRace client={client} room={room} />;
    return <Race key={race.snapshot.serial} client={client} room={room} race={race} />;
  }
  if (room.raceCount === 0 && client.isSolo) return <SoloStart client={client} />;
  return <Lobby client={client} room={room} />;
}

export function RoomScreen({ code }: { code: string }): VNode {
  const [attempt, setAttempt] = useState(0);
  const client = useMemo(() => new RoomClient(code), [code, attempt]);
  const [status, room] = [client.status.value, client.room.value];
  useEffect(() => {
    loadStage().catch(() => showToast('The board did not load. Reload the page before you race.'));
    return () => client.end();
  }, [client]);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (status.name === 'connected' && client.connection.isPolling)
        showToast('WebSockets are blocked here, so the game is using slower polling.');
    }, UPGRADE_MS);
    return () => clearTimeout(timer);
  }, [status.name, client]);

  if (status.name === 'closed')
    return <Ended reason={status.reason} onRetry={() => setAttempt(attempt + 1)} />;
  if (!room)
    return (
      <Notice
        waiting
        title="Joining the room"
        text={
          status.name === 'retrying'
            ? `${waitingReason(status.reason, 'No answer yet.')} Still trying…`
            : 'Finding your seat…'
        }
      />
    );
  return (
    <>
      <PhaseScreen client={client} room={room} />
      {client.isEditingRacer.value && <OwnRacerDialog client={client} />}
      {status.name === 'retrying' && (
        <div class="banner" role="alert">
          {waitingReason(status.reason, 'Connection lost.')} Reconnecting, and your seat is kept…
          <LeaveButton client={client} room={room} />
        </div>
      )}
    </>
  );
}
