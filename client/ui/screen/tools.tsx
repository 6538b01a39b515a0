import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { liveMixer } from '../../state/sound.js';
import { useTicker } from '../parts/hooks.js';
import { Icon } from '../parts/icon.js';

const IDLE_MS = 3000;
const LOOK_MS = 500;

/** Whether someone has just moved a pointer or pressed a key. */
function useIsAttended(): boolean {
  const isAttended = useSignal(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const notice = (): void => {
      isAttended.value = true;
      clearTimeout(timer);
      timer = setTimeout(() => (isAttended.value = false), IDLE_MS);
    };
    const listeners = new AbortController();
    for (const type of ['pointermove', 'pointerdown', 'keydown'])
      window.addEventListener(type, notice, { signal: listeners.signal });
    return () => {
      listeners.abort();
      clearTimeout(timer);
    };
  }, [isAttended]);
  return isAttended.value;
}

function Buttons(): VNode {
  useTicker(LOOK_MS);
  // A browser keeps a page silent until it is pressed, whatever the player's choice.
  const isHeard = !preferences.muted.value && liveMixer() !== null;
  const isFull = Boolean(document.fullscreenElement);
  const toggleFull = (): void =>
    void (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  return (
    <div class="tv-tools">
      <button onClick={() => (preferences.muted.value = isHeard)}>
        <Icon name={isHeard ? 'sound' : 'muted'} />
        {t(isHeard ? 'options.soundOff' : 'options.soundOn')}
      </button>
      {document.fullscreenEnabled && (
        <button onClick={toggleFull}>{t(isFull ? 'screen.leaveFullScreen' : 'screen.fullScreen')}</button>
      )}
    </div>
  );
}

/** What a browser allows only after a press. They show, as the pointer does, only while somebody is there. */
export function Tools(): VNode | null {
  return useIsAttended() ? <Buttons /> : null;
}
