import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type ErrorName, ERRORS } from '../../shared/protocol/errors.js';
import { launch } from '../state/launch.js';
import { showToast } from '../state/messages.js';
import { Visit } from '../state/visit.js';
import { Chat } from './lobby/chat.js';
import { Lobby } from './lobby/lobby.js';
import { EndNowButton, LeaveButton } from './lobby/room-buttons.js';
import { useLoaded } from './parts/hooks.js';
import { Notice, Page } from './parts/page.js';
import { loadStage } from './parts/stage-view.js';
import { RaceMenu } from './race/race-menu.js';
import { Race } from './race/race.js';
import { ResultsScreen } from './results/results.js';
import type { RoomProps } from './room-props.js';

const ENDINGS: Partial<Record<ErrorName, [title: string, retry: string | null]>> = {
  'no-such-room': ['Room not found', null],
  'room-failed': ['The room closed', null],
  banned: ['Banned', null],
  kicked: ['Removed from the room', 'Join again'],
  left: ['You left', 'Join again'],
  replaced: ['Playing in another tab', 'Play here instead'],
  'room-full': ['The room is full', 'Try again'],
  'room-locked': ['The room is locked', 'Try again'],
  unreachable: ['No answer from the server', 'Try again'],
  'stale-build': ['A new version is out', 'Reload'],
};

function Ended({ reason, onRetry }: { reason: ErrorName; onRetry: () => void }): VNode {
  const [title, retry] = ENDINGS[reason] ?? ['Disconnected', 'Try again'];
  const next = (): void => {
    if (retry === null) void launch({}, 'party');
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

/** For a watcher while a fogged race runs, if the host does not allow watching. */
function OutInTheFog({ visit, room }: RoomProps): VNode {
  const tools = (
    <>
      <RaceMenu visit={visit} room={room} />
      <LeaveButton visit={visit} />
    </>
  );
  return (
    <Page class="narrow" title="A race in fog" tools={tools}>
      <p class="card">
        The host keeps fogged races private. You will see the results when this one ends, and can join the
        next.
      </p>
      <EndNowButton visit={visit} room={room} />
      <Chat visit={visit} />
    </Page>
  );
}

/** Starts once the board can be drawn, so that a slow download does not eat the countdown. */
function SoloStart({ visit }: { visit: Visit }): VNode {
  const { value, error } = useLoaded(loadStage, 'stage');
  const isReady = (value ?? error) !== undefined && visit.status.value.name === 'connected';
  const start = (): void => visit.send({ type: 'start', sameMaze: false });
  useEffect(() => (isReady ? start() : undefined), [isReady, visit]);
  if (visit.refusal.value === null) return <Notice waiting title="Get ready" text="Building your maze…" />;
  return (
    <Notice title="The race did not start" text={visit.refusal.value}>
      <button class="primary" onClick={start}>
        Try again
      </button>
    </Notice>
  );
}

function PhaseScreen({ visit, room }: RoomProps): VNode {
  const [race, results] = [visit.race.value, visit.results.value];
  if (results) return <ResultsScreen key={results.serial} visit={visit} room={room} results={results} />;
  if (race) return <Race key={race.snapshot.serial} visit={visit} room={room} race={race} />;
  if (room.phase.name === 'race') return <OutInTheFog visit={visit} room={room} />;

  if (room.raceCount === 0 && visit.isHost.value && visit.isSolo) return <SoloStart visit={visit} />;
  return <Lobby visit={visit} room={room} />;
}

export function RoomScreen({ code }: { code: string }): VNode {
  const [attempt, setAttempt] = useState(0);
  const visit = useMemo(() => new Visit(code), [code, attempt]);
  const [status, room] = [visit.status.value, visit.room.value];
  useEffect(() => {
    loadStage().catch(() => showToast('The board did not load. Reload the page before you race.'));
    return () => visit.end();
  }, [visit]);
  useEffect(() => {
    if (status.name === 'connected' && visit.connection.isPolling) {
      showToast('WebSockets are blocked here, so the game is using slower polling.');
    }
  }, [status.name, visit]);

  if (status.name === 'closed')
    return <Ended reason={status.reason} onRetry={() => setAttempt(attempt + 1)} />;
  if (!room)
    return (
      <Notice
        waiting
        title="Joining the room"
        text={status.name === 'retrying' ? 'No answer yet. Still trying…' : 'Finding your seat…'}
      />
    );
  return (
    <>
      <PhaseScreen visit={visit} room={room} />
      {status.name === 'retrying' && (
        <div class="banner" role="alert">
          {status.reason === 'moving' ? ERRORS.moving : 'Connection lost.'} Reconnecting, and your seat is
          kept…
          <LeaveButton visit={visit} />
        </div>
      )}
    </>
  );
}
