import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { formatView } from '../../formats/index.js';
import { t } from '../../languages/translate.js';
import { restart } from '../../state/solo.js';
import { LeaveButton } from '../lobby/room-buttons.js';
import { useKeys } from '../parts/hooks.js';
import { OptionsButton } from '../parts/options.js';
import type { RaceProps, RoomProps } from '../room-props.js';

/** Screens reach a shared race's stop a moment before the server does. */
export function hasStopped({ phase }: RoomInfo): boolean {
  return phase.name === 'race' && phase.pausedAt !== undefined;
}

export function canPauseForAll({ client, room }: RoomProps): boolean {
  const { phase } = room;
  return client.isHost.value && phase.name === 'race' && (phase.pausesAt ?? phase.pausedAt) === undefined;
}

/** The pause key is for whoever has the controls. Escape and a hidden tab stop nobody else's race. */
export function usePausing({ client, room, race }: RaceProps): void {
  useKeys((code) => {
    const isOwn = client.isSolo && race.isAlone;
    if (!client.isHost.value || (code !== 'KeyP' && !(code === 'Escape' && isOwn))) return;
    if (race.isPaused) client.unpause();
    else if (canPauseForAll({ client, room })) client.pause();
  });
  useEffect(() => {
    const pauseIfHidden = (): void => (document.hidden && client.canPause ? client.pause() : undefined);
    pauseIfHidden();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [client, race]);
}

/** It stands where the board was, so that a pause is no time to plan in. */
export function PausePanel({ client, room, race }: RoomProps & Partial<RaceProps>): VNode {
  const { pauseNote } = formatView(room.format);
  const isOwn = client.isSolo && race?.isAlone === true;
  const [heading, resume] = [useRef<HTMLHeadingElement>(null), useRef<HTMLButtonElement>(null)];
  // A host who is still pressing Dash as a shared race stops must not set it going again.
  useEffect(() => (isOwn ? resume : heading).current?.focus(), []);
  return (
    <section class="card paused" aria-label={t('race.paused')}>
      <h2 ref={heading} tabIndex={-1}>
        {t('race.paused')}
      </h2>
      {!isOwn && <p>{t(client.isHost.value ? 'race.pausedForAll' : 'race.hostPaused')}</p>}
      {pauseNote && <p>{t(pauseNote)}</p>}
      {client.isHost.value && (
        <button
          ref={resume}
          class="primary"
          disabled={!isOwn && !hasStopped(room)}
          onClick={() => client.unpause()}
        >
          {t('race.resume')}
        </button>
      )}
      {isOwn && (
        <div class="row choices">
          <button onClick={() => restart(client)}>{t('race.restart')}</button>
          <LeaveButton client={client} room={room} />
          <OptionsButton />
        </div>
      )}
    </section>
  );
}
