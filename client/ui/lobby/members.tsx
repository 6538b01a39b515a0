import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { MemberInfo } from '../../../shared/protocol/messages.js';
import type { Request } from '../../../shared/protocol/requests.js';
import { persona } from '../../state/preferences.js';
import type { RoomClient } from '../../state/room-client.js';
import { Who } from '../parts/avatar.js';
import { Dialog } from '../parts/dialog.js';
import { Icon, IconButton } from '../parts/icon.js';
import { LookPicker, NameField } from '../parts/persona.js';
import type { RoomProps } from '../room-props.js';

function MemberDialog({
  client,
  member,
  onClose,
}: {
  client: RoomClient;
  member: MemberInfo;
  onClose: () => void;
}): VNode {
  const send = (request: Request): void => {
    client.send(request);
    onClose();
  };
  if (member.id === client.me.value?.id) {
    const save = (): void => send({ type: 'appearance', ...persona() });
    return (
      <Dialog title="Your racer" onClose={save}>
        <NameField />
        <LookPicker />
        <button class="primary" onClick={save}>
          Done
        </button>
      </Dialog>
    );
  }
  const { id } = member;
  return (
    <Dialog title={member.name} onClose={onClose}>
      <button onClick={() => client.toggleMute(id)}>
        {client.mutedIds.value.includes(id) ? 'Unmute' : 'Mute'}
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
              {member.role === 'spectator' && <small class="tag">watching</small>}
              {member.away && <small class="tag away">away</small>}
              {member.ready && <small class="tag ready">ready</small>}
              {client.mutedIds.value.includes(member.id) && <small class="tag">muted</small>}
              {points !== undefined && <small class="tag">{points} pts</small>}
              <IconButton
                icon={isMe ? 'edit' : 'more'}
                label={isMe ? 'Change your racer' : `Options for ${member.name}`}
                onClick={() => (openId.value = member.id)}
              />
            </li>
          );
        })}
      </ul>
      {open && <MemberDialog client={client} member={open} onClose={() => (openId.value = null)} />}
    </>
  );
}
