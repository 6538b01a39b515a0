import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isMatchUnderWay } from '../../../shared/match.js';
import { MODES } from '../../../shared/modes/index.js';
import { ALERTS } from '../../../shared/protocol/alerts.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import { onSingleClick } from '../../input/double-click.js';
import type { RoomClient } from '../../state/room-client.js';
import { go } from '../../state/route.js';
import { Confirm } from '../parts/dialog.js';
import { Icon } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';

function isInMatch({ match, phase }: RoomInfo): boolean {
  return isMatchUnderWay(match) || (match.rounds > 1 && phase.name === 'race');
}

function costOfLeaving({ members, locked }: RoomInfo): string {
  if (members.length === 1) return 'You are the last one here, so the room closes and the match is lost.';
  if (locked) return 'Your points stay in the table, but you cannot come back while the room is locked.';
  return 'Your points stay in the table, and are yours again if you come back.';
}

export function LeaveButton({ client, room }: RoomProps): VNode {
  const isAsking = useSignal(false);
  const leave = (): void => {
    client.leave();
    go(paths.home);
  };
  return (
    <>
      <button class="quiet" onClick={() => (isInMatch(room) ? (isAsking.value = true) : leave())}>
        Leave
      </button>
      {isAsking.value && (
        <Confirm
          title="Leave the match?"
          text={costOfLeaving(room)}
          yes="Leave the match"
          no="Stay"
          onYes={leave}
          onClose={() => (isAsking.value = false)}
        />
      )}
    </>
  );
}

export function RoleButton({ client }: { client: RoomClient }): VNode {
  const me = client.me.value;
  const wantsToRace = me?.role === 'racer' || me?.waiting === true;
  return (
    <button
      onClick={onSingleClick(() => client.send({ type: 'role', role: wantsToRace ? 'spectator' : 'racer' }))}
    >
      {wantsToRace ? 'Just watch' : 'Take part'}
    </button>
  );
}

export function ReadyButton({ client, label }: { client: RoomClient; label: string }): VNode {
  const ready = client.me.value?.ready === true;
  return (
    <button
      class="primary"
      aria-pressed={ready}
      onClick={onSingleClick(() => client.send({ type: 'ready', ready: !ready }))}
    >
      {ready && <Icon name="tick" />}
      {label}
    </button>
  );
}

/** Who the room is waiting for. */
export function Readiness({ client, room }: RoomProps): VNode {
  const guests = room.members.filter(({ id, role, away }) => role === 'racer' && !away && id !== room.hostId);
  const host = room.members.find(({ id }) => id === room.hostId);
  const ready = `${guests.filter((guest) => guest.ready).length} of ${guests.length} ready`;
  const alone =
    room.rivals.length === 0 && room.phase.name === 'lobby' && room.kind.name === 'friends'
      ? 'Invite friends, add bots or race alone.'
      : '';
  const { least } = MODES[room.settings.mode].racers;
  if (least > 1 && Object.keys(room.sides).length < least)
    return <p class="hint">This game needs {least} racers, bots included.</p>;
  if (client.me.value?.waiting) return <p class="hint">{ALERTS['lost-place']}</p>;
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
