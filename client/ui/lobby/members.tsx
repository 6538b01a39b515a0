import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Intent } from '../../../shared/protocol/intent.js';
import type { MemberInfo } from '../../../shared/protocol/messages.js';
import { onSingleClick } from '../../input/double-click.js';
import { persona } from '../../state/preferences.js';
import type { RoomClient } from '../../state/room-client.js';
import { Who } from '../parts/avatar.js';
import { Dialog } from '../parts/dialog.js';
import { Icon, IconButton } from '../parts/icon.js';
import { LookPicker, NameField } from '../parts/persona.js';
import type { RoomProps } from '../room-props.js';

export function OwnRacerDialog({ client }: { client: RoomClient }): VNode {
  const save = (event?: Event): void => {
    event?.preventDefault();
    client.send({ type: 'appearance', ...persona() });
    client.isEditingRacer.value = false;
  };
  return (
    <Dialog title="Your racer" onClose={save}>
      <form class="column" onSubmit={save}>
        <NameField />
        <LookPicker />
        <button class="primary">Done</button>
      </form>
    </Dialog>
  );
}

function MemberDialog({
  client,
  member,
  onClose,
}: {
  client: RoomClient;
  member: MemberInfo;
  onClose: () => void;
}): VNode {
  const send = (intent: Intent): void => {
    client.send(intent);
    onClose();
  };
  const { id } = member;
  return (
    <Dialog title={member.name} onClose={onClose}>
      <button onClick={onSingleClick(() => client.chat.toggleMute(id))}>
        {client.chat.isMuted(id) ? 'Unmute' : 'Mute'}
      </button>
      {client.isHost.value && (
        <>
          {!client.room.value?.hostIsStandIn && (
            <button onClick={() => send({ type: 'promote', member: id })}>Make host</button>
          )}
          <button class="danger" onClick={() => send({ type: 'kick', member: id, ban: false })}>
            Kick
          </button>
          <button class="danger" onClick={() => send({ type: 'kick', member: id, ban: true })}>
            Ban
          </button>
        </>
      )}
    </Dialog>
  );
}

export function Members({ client, room }: RoomProps): VNode {
  const openId = useSignal<string | null>(null);
  const open = room.members.find(({ id }) => id === openId.value);
  return (
    <>
      <ul class="members" aria-label="Players">
        {room.members.map((member) => {
          const isMe = member.id === client.me.value?.id;
          const points = room.scores.find(({ id }) => id === member.id)?.totalPoints;
          return (
            <li key={member.id} class={isMe ? 'me' : undefined}>
              <Who person={member} />
              {member.id === room.hostId && (
                <small class="tag host">
                  <Icon name="crown" />
                  host
                </small>
              )}
              {member.role === 'spectator' && (
                <small class="tag">{member.waiting ? 'waiting' : 'watching'}</small>
              )}
              {member.away && <small class="tag away">away</small>}
              {member.ready && <small class="tag ready">ready</small>}
              {client.chat.isMuted(member.id) && <small class="tag">muted</small>}
              {points !== undefined && <small class="tag">{points} pts</small>}
              <IconButton
                icon={isMe ? 'edit' : 'more'}
                label={isMe ? 'Change your racer' : `Options for ${member.name}`}
                onClick={() => (isMe ? (client.isEditingRacer.value = true) : (openId.value = member.id))}
              />
            </li>
          );
        })}
      </ul>
      {open && <MemberDialog client={client} member={open} onClose={() => (openId.value = null)} />}
    </>
  );
}
