import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../languages/translate.js';
import { relaunch } from '../../state/launch.js';
import { isGameCached } from '../../state/offline/cache.js';
import type { RoomClient } from '../../state/room-client.js';
import { recall, remember } from '../../state/storage.js';

/** For a stage whose server has gone. The tab remembers which it was, since after a reload the room cannot say. */
export function useRestartHere(client: RoomClient): VNode | null {
  const { code } = client;
  const format = client.isSolo ? client.room.value?.format : undefined;
  const shown = format?.name === 'stage' ? format.stage : null;
  useEffect(() => {
    if (shown !== null) remember('sessionStorage', `stageIn.${code}`, shown);
  }, [code, shown]);
  if (client.status.value.name !== 'retrying' || client.isLocal || !isGameCached()) return null;
  const stage = shown ?? recall('sessionStorage', `stageIn.${code}`);
  return typeof stage === 'number' ? (
    <button class="primary" onClick={() => relaunch(code, { stage })}>
      {t('room.restartHere')}
    </button>
  ) : null;
}
