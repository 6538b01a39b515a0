import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { hasFixedSettings } from '../../../shared/protocol/messages.js';
import { preferences } from '../../state/preferences.js';
import { canRestart, restart } from '../../state/solo.js';
import { InviteButton } from '../lobby/invite.js';
import { Members } from '../lobby/members.js';
import { LeaveButton, RoleButton } from '../lobby/room-buttons.js';
import { Dialog } from '../parts/dialog.js';
import { SignalSwitch } from '../parts/fields.js';
import { IconButton } from '../parts/icon.js';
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
      <IconButton icon="menu" label="Race menu" onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog
          title={client.race.value?.isPaused ? 'Race menu' : 'The race goes on'}
          onClose={() => (isOpen.value = false)}
        >
          <div class="row">
            {canRestart(client) && <button onClick={startAgain}>Restart</button>}
            {client.isHost.value && !isFixed && (
              <button class="danger" onClick={() => client.send({ type: 'lobby' })}>
                Abort race
              </button>
            )}
            <InviteButton client={client} room={room} />
            {!isFixed && <RoleButton client={client} />}
            <LeaveButton client={client} room={room} />
          </div>
          <SignalSwitch label="Show ping and prediction misses" signal={preferences.showStats} />
          <Members client={client} room={room} />
        </Dialog>
      )}
    </>
  );
}
