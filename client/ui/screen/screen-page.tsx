import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { SocketTransport } from '../../net/socket.js';
import { preferences } from '../../state/preferences.js';
import { reloadForNewBuild } from '../../state/build.js';
import { BASE, showScreenAddress } from '../../state/route.js';
import { t } from '../../languages/translate.js';
import { loadRenderer } from '../parts/board-view.js';
import { useLoaded } from '../parts/hooks.js';
import { useWakeLock } from '../use-attention.js';
import { FogRound } from './fog.js';
import { ScreenLobby } from './lobby.js';
import { Outside } from './outside.js';
import { ScreenRace } from './race.js';
import { ScreenResults } from './results.js';
import { ScreenClient, type ScreenProps } from './screen-client.js';
import { Tools } from './tools.js';
import '../../styles/screen/screen.css';

const RELOAD_CHECK_MS = 5000;

function Phase({ screen, room }: ScreenProps): VNode {
  const [race, results] = [screen.race.value, screen.results.value];
  if (results) return <ScreenResults key={results.serial} screen={screen} room={room} results={results} />;
  if (race) return <ScreenRace key={race.snapshot.serial} screen={screen} room={room} race={race} />;
  if (room.phase.name === 'race') return <FogRound screen={screen} room={room} />;
  return <ScreenLobby screen={screen} room={room} />;
}

/** Until the room says otherwise, a code that was hidden stays so. */
function useAddress(screen: ScreenClient): void {
  const code = screen.code.value;
  const wasHidden = location.href === BASE;
  const isHidden = preferences.hideCode.value || (screen.room.value?.hidesCode ?? wasHidden);
  useLayoutEffect(() => showScreenAddress(code, isHidden), [code, isHidden]);
}

/** A browser does not fetch a module twice, so one that failed takes a reload. That waits until the server answers. */
function useDownloads(isConnected: boolean): void {
  const { error } = useLoaded(() => Promise.all([loadRenderer(), import('uqr')]), 'all');
  useEffect(() => {
    if (!error || !isConnected) return undefined;
    const timer = setInterval(reloadForNewBuild, RELOAD_CHECK_MS);
    return () => clearInterval(timer);
  }, [error, isConnected]);
}

/** A room for a TV, a projector or a stream. */
export function ScreenPage({ code }: { code: string }): VNode {
  const screen = useMemo(() => new ScreenClient(code, new SocketTransport(BASE)), [code]);
  const [room, trouble] = [screen.room.value, screen.trouble.value];
  useEffect(() => () => screen.end(), [screen]);
  useWakeLock();
  useAddress(screen);
  useDownloads(room !== null && trouble === null);
  return (
    <div class="tv">
      {room ? <Phase screen={screen} room={room} /> : <Outside reason={trouble} />}
      {room && trouble && (
        <p class="tv-outage" role="alert">
          {t('screen.reconnecting')}
        </p>
      )}
      <Tools />
    </div>
  );
}
