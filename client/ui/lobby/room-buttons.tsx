import type { VNode } from 'preact';
import { paths } from '../../../shared/protocol/urls.js';
import { go } from '../../state/route.js';
import type { RoomClient } from '../../state/room-client.js';
import { Icon } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';

export function LeaveButton({ client }: { client: RoomClient }): VNode {
  const leave = (): void => {
    client.connection.leave();
    go(paths.home);
  };
  return (
    <button class="quiet" onClick={leave}>
      Leave
    </button>
  );
}

export function RoleButton({ client }: { client: RoomClient }): VNode {
  const races = client.me.value?.role === 'racer';
  return (
    <button onClick={() => client.send({ type: 'role', role: races ? 'spectator' : 'racer' })}>
      {races ? 'Just watch' : 'Take part'}
    </button>
  );
}

export function ReadyButton({ client, label }: { client: RoomClient; label: string }): VNode {
  const ready = client.me.value?.ready === true;
  return (
    <button
      class="primary"
      aria-pressed={ready}
      onClick={() => client.send({ type: 'ready', ready: !ready })}
    >
      {ready && <Icon name="tick" />}
      {label}
    </button>
  );
}

/** Who the room is waiting for. */
export function Readiness({ client, room }: RoomProps): VNode {
  const guests = room.members.filter(({ id, role }) => role === 'racer' && id !== room.hostId);
  const host = room.members.find(({ id }) => id === room.hostId);
  const ready = `${guests.filter((guest) => guest.ready).length} of ${guests.length} ready`;
  const alone =
    room.settings.rivals.length === 0 && room.phase.name === 'lobby' && room.daily === null
      ? 'Invite friends or add a rival, or race alone.'
      : '';
  if (client.isHost.value) return <p class="hint">{guests.length > 0 ? ready : alone}</p>;
  return (
    <p class="hint">
      Waiting for <bdi>{host?.name}</bdi> {host?.away ? 'to come back' : 'to start'}
    </p>
  );
}

/** The host need not wait out the grace after the first finisher. */
export function EndNowButton({ client, room: { phase } }: RoomProps): VNode | null {
  if (!client.isHost.value || phase.name !== 'race' || !phase.inGrace) return null;
  return <button onClick={() => client.send({ type: 'end-grace' })}>End now</button>;
}
