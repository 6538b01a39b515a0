import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isMatchUnderWay } from '../../../shared/formats/match.js';
import { MODE_TERMS } from '../../../shared/modes/terms.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';
import type { RoomClient } from '../../state/room-client.js';
import { go } from '../../state/route.js';
import { Confirm } from '../parts/dialog.js';
import { Icon } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';
import { costOfLeaving } from './cost-of-leaving.js';

function isInMatch({ match, phase }: RoomInfo): boolean {
  return isMatchUnderWay(match) || (match.rounds > 1 && phase.name === 'race');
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
        {t('room.leave')}
      </button>
      {isAsking.value && (
        <Confirm
          title={t('room.leaveMatchAsk')}
          text={costOfLeaving(room, client.me.value)}
          yes={t('room.leaveMatch')}
          no={t('room.stay')}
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
      {wantsToRace ? t('room.watch') : t('room.takePart')}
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
  const guests = room.members.filter(
    ({ id, role, away, sofa }) => role === 'racer' && !away && !sofa && id !== room.hostId,
  );
  const host = room.members.find(({ id }) => id === room.hostId);
  const ready = t('room.readyCount', {
    ready: guests.filter((guest) => guest.ready).length,
    count: guests.length,
  });
  const alone =
    room.rivals.length === 0 &&
    client.soleId.value &&
    room.phase.name === 'lobby' &&
    !room.isSolo &&
    !client.isLocal
      ? t('room.alone')
      : '';
  const { least } = MODE_TERMS[room.settings.mode].racers;
  if (least > 1 && Object.keys(room.sides).length < least)
    return <p class="hint">{t('room.needsRacers', { count: least })}</p>;
  if (client.me.value?.waiting) return <p class="hint">{t('alert.lost-place')}</p>;
  if (client.isHost.value) return <p class="hint">{guests.length > 0 ? ready : alone}</p>;
  return (
    <p class="hint">
      {t(host?.away ? 'room.waitingToReturn' : 'room.waitingToStart', { name: isolated(host?.name ?? '') })}
    </p>
  );
}

/** The host need not wait out the grace after the first finisher. */
export function EndNowButton({ client, room: { phase } }: RoomProps): VNode | null {
  if (!client.isHost.value || phase.name !== 'race' || !phase.inGrace) return null;
  return <button onClick={() => client.send({ type: 'end-grace' })}>{t('room.endNow')}</button>;
}
