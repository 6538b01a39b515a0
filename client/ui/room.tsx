import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ErrorName } from '../../shared/protocol/errors.js';
import { isLocalCode } from '../../shared/protocol/room-code.js';
import type { MessageKey } from '../languages/translate.js';
import { t } from '../languages/translate.js';
import { SocketTransport } from '../net/socket.js';
import { launchForFriends } from '../state/launch.js';
import { showToast } from '../state/messages.js';
import { cacheGame, reloadFromServer } from '../state/offline/cache.js';
import { localEngine } from '../state/offline/engine.js';
import { RoomClient } from '../state/room-client.js';
import { BASE } from '../state/route.js';
import { type LaterScreens, loadScreens } from './load-screens.js';
import { useHiddenCode } from './lobby/invite.js';
import { Lobby } from './lobby/lobby.js';
import { OwnRacerDialog } from './lobby/own-racer.js';
import { LeaveButton } from './lobby/room-buttons.js';
import { DownloadNotice } from './parts/download-notice.js';
import { useLoaded } from './parts/hooks.js';
import { Notice } from './parts/page.js';
import { loadRenderer } from './parts/board-view.js';
import type { RoomProps } from './room-props.js';
import { useRestartHere } from './tour/restart-here.js';
import { useCallBack, useWakeLock } from './use-attention.js';

/** A connection that began by polling gets this long to become a WebSocket. */
const UPGRADE_MS = 1500;

/** The title and the button after a final refusal. Where there is no going back, the button opens a new room. */
const ENDINGS: Partial<Record<ErrorName, [title: MessageKey, step: MessageKey]>> = {
  'no-such-room': ['ending.no-such-room', 'home.createRoom'],
  'room-failed': ['ending.room-failed', 'home.createRoom'],
  'room-deleted': ['ending.room-failed', 'home.createRoom'],
  'profile-replaced': ['ending.other', 'common.reload'],
  banned: ['ending.banned', 'home.createRoom'],
  kicked: ['ending.kicked', 'room.joinAgain'],
  left: ['ending.left', 'room.joinAgain'],
  replaced: ['ending.replaced', 'room.playHere'],
  'room-full': ['ending.room-full', 'common.tryAgain'],
  'too-many-seats': ['ending.too-many-seats', 'common.tryAgain'],
  'room-locked': ['ending.room-locked', 'common.tryAgain'],
  unreachable: ['ending.unreachable', 'common.tryAgain'],
  'stale-build': ['ending.stale-build', 'common.reload'],
};

/** The race's screen and the code that runs a race, neither of which is in the menu's download. */
async function loadRace(client: RoomClient): Promise<LaterScreens> {
  const screens = await loadScreens();
  client.runRacesWith(screens.LiveRace, screens.Sofa);
  void loadRenderer().then(cacheGame, () => {});
  return screens;
}

function Ended({ reason, onRetry }: { reason: ErrorName; onRetry: () => void }): VNode {
  const [title, step] = ENDINGS[reason] ?? ['ending.other', 'common.tryAgain'];
  const next = (): void => {
    if (step === 'home.createRoom') launchForFriends();
    else if (step === 'common.reload') reloadFromServer();
    else onRetry();
  };
  return (
    <Notice title={t(title)} text={t(`error.${reason}`)}>
      <button class="primary" onClick={next}>
        {t(step)}
      </button>
    </Notice>
  );
}

/** Starts once the board can be drawn, so that a slow download does not eat the countdown. */
function SoloStart({ client }: { client: RoomClient }): VNode {
  const { value, error } = useLoaded(() => Promise.all([loadRenderer(), loadRace(client)]), 'race');
  const isReady = (value ?? error) !== undefined && client.status.value.name === 'connected';
  const start = (): void => client.send({ type: 'start', sameMaze: false });
  useEffect(() => (isReady ? start() : undefined), [isReady, client]);
  if (client.refusal.value === null)
    return <Notice waiting title={t('room.getReady')} text={t('room.building')} />;
  return (
    <Notice title={t('room.notStarted')} text={t(`error.${client.refusal.value}`)}>
      <button class="primary" onClick={start}>
        {t('common.tryAgain')}
      </button>
    </Notice>
  );
}

function PhaseScreen({ client, room }: RoomProps): VNode {
  const [race, results] = [client.race.value, client.results.value];
  // The screens of the race and its results follow the board's download, unless a race cannot wait for that.
  const board = useLoaded(loadRenderer, 'renderer');
  const isRaceNear = room.raceCount > 0 || (board.value ?? board.error) !== undefined;
  const racing = useLoaded(async () => (isRaceNear ? loadRace(client) : null), isRaceNear);
  if (results || race || room.phase.name === 'race') {
    if (!racing.value) return <DownloadNotice hasFailed={racing.error !== undefined} />;
    const { Race, ResultsScreen, WaitingForFogRace } = racing.value;
    if (results) return <ResultsScreen key={results.serial} client={client} room={room} results={results} />;
    if (!race) return <WaitingForFogRace client={client} room={room} />;
    return <Race key={race.snapshot.serial} client={client} room={room} race={race} />;
  }
  if (room.raceCount === 0 && client.isSolo) return <SoloStart client={client} />;
  const SofaPanel = racing.value?.SofaPanel;
  return <Lobby client={client} room={room} sofa={SofaPanel && <SofaPanel client={client} room={room} />} />;
}

export function RoomScreen({ code }: { code: string }): VNode {
  const [attempt, setAttempt] = useState(0);
  const client = useMemo(
    () => new RoomClient(code, isLocalCode(code) ? localEngine() : new SocketTransport(BASE)),
    [code, attempt],
  );
  const [status, room] = [client.status.value, client.room.value];
  const restartHere = useRestartHere(client);
  useWakeLock();
  useHiddenCode(client);
  useCallBack(room?.phase.name === 'race' && client.me.value?.role === 'racer' && !client.isSolo);
  useEffect(() => {
    loadRenderer().catch(() => showToast(t('room.boardFailed')));
    return () => client.end();
  }, [client]);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (status.name === 'connected' && client.transport.isPolling) showToast(t('room.polling'));
    }, UPGRADE_MS);
    return () => clearTimeout(timer);
  }, [status.name, client]);

  if (status.name === 'closed')
    return <Ended reason={status.reason} onRetry={() => setAttempt(attempt + 1)} />;
  if (status.name === 'retrying' && status.reason === 'nobody-here')
    return <Notice waiting title={t('room.nobodyHere')} text={t('error.nobody-here')} />;
  if (!room)
    return (
      <Notice
        waiting
        title={t('room.joining')}
        text={
          status.name === 'retrying'
            ? t('room.stillTrying', { reason: status.reason })
            : t('room.findingSeat')
        }
      >
        {restartHere}
      </Notice>
    );
  return (
    <>
      <PhaseScreen client={client} room={room} />
      {client.isEditingRacer.value && <OwnRacerDialog client={client} />}
      {status.name === 'retrying' && !client.isLocal && (
        <div class="banner" role="alert">
          {t('room.reconnecting', { reason: status.reason })}
          {room.phase.name !== 'results' && restartHere}
          <LeaveButton client={client} room={room} />
        </div>
      )}
    </>
  );
}
