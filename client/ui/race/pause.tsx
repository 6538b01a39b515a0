import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatView } from '../../formats/index.js';
import { t } from '../../languages/translate.js';
import { restart } from '../../state/solo.js';
import { LeaveButton } from '../lobby/room-buttons.js';
import { useKeys } from '../parts/hooks.js';
import { OptionsButton } from '../parts/options.js';
import type { RaceProps } from '../room-props.js';

/** Pauses a solo race on its key or Escape, and whenever the tab is hidden. */
export function usePausing({ client, race }: RaceProps): void {
  useKeys((code) => {
    if (code !== 'KeyP' && code !== 'Escape') return;
    if (race.isPaused) client.unpause();
    else client.pause();
  });
  useEffect(() => {
    const pauseIfHidden = (): void => (document.hidden ? client.pause() : undefined);
    pauseIfHidden();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [client, race]);
}

/** It stands where the board was, so that a pause is no time to plan in. */
export function PausePanel({ client, room }: RaceProps): VNode {
  const { pauseNote } = formatView(room.format);
  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => resume.current?.focus(), []);
  return (
    <section class="card paused" aria-label={t('race.paused')}>
      <h2>{t('race.paused')}</h2>
      {pauseNote && <p>{t(pauseNote)}</p>}
      {client.isSolo && (
        <>
          <button ref={resume} class="primary" onClick={() => client.unpause()}>
            {t('race.resume')}
          </button>
          <div class="row choices">
            <button onClick={() => restart(client)}>{t('race.restart')}</button>
            <LeaveButton client={client} room={room} />
            <OptionsButton />
          </div>
        </>
      )}
    </section>
  );
}
