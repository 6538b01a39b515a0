import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { hasFixedSettings } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { canRestart, restart } from '../../state/solo.js';
import { InviteButton } from '../lobby/invite.js';
import { Members } from '../lobby/members.js';
import { LeaveButton, RoleButton } from '../lobby/room-buttons.js';
import { Dialog } from '../parts/dialog.js';
import { SignalSwitch } from '../parts/fields.js';
import { IconButton } from '../parts/icon.js';
import { OptionsButton } from '../parts/options.js';
import type { RoomProps } from '../room-props.js';

export function RaceMenu({ client, room }: RoomProps): VNode {
  const isOpen = useSignal(false);
  const isFixed = hasFixedSettings(room);
  const startAgain = (): void => {
    restart(client);
    isOpen.value = false;
  };
  return (
    <>
      <IconButton icon="menu" label={t('race.menu')} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog
          title={client.race.value?.isPaused ? t('race.menu') : t('race.goesOn')}
          onClose={() => (isOpen.value = false)}
        >
          <div class="row">
            {canRestart(client) && <button onClick={startAgain}>{t('race.restart')}</button>}
            {client.isHost.value && !isFixed && (
              <button class="danger" onClick={() => client.send({ type: 'lobby' })}>
                {t('race.abort')}
              </button>
            )}
            <InviteButton client={client} room={room} />
            {!isFixed && <RoleButton client={client} />}
            <LeaveButton client={client} room={room} />
            <OptionsButton />
          </div>
          <SignalSwitch label={t('race.showFigures')} signal={preferences.showStats} />
          <Members client={client} room={room} />
        </Dialog>
      )}
    </>
  );
}
