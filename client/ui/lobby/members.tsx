import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { holdersOf } from '../../../shared/protocol/group.js';
import { t } from '../../languages/translate.js';
import { loadScreens } from '../load-screens.js';
import { Who } from '../parts/avatar.js';
import { useLoaded } from '../parts/hooks.js';
import { Icon, IconButton } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';
import { Bans, MemberDialog } from './member-options.js';

export function Members({ client, room }: RoomProps): VNode {
  const openId = useSignal<string | null>(null);
  const open = room.members.find(({ id }) => id === openId.value);
  const sofa = client.sofa.value;
  const isShared = client.ownIds.value.length > 1;
  const sofaParts = useLoaded(async () => (isShared ? loadScreens() : null), isShared).value;
  const openPlayer = open && sofa?.playerFor(open.id);
  const close = (): void => void (openId.value = null);
  return (
    <>
      <ul class="members" aria-label={t('members.title')}>
        {room.members.map((member) => {
          const isMe = member.id === client.me.value?.id;
          const player = client.sofa.value?.playerFor(member.id);
          const points = room.scores.find(({ id }) => id === member.id)?.totalPoints;
          return (
            <li key={member.id} class={isMe || player ? 'me' : undefined}>
              <Who person={member} />
              {sofaParts && <sofaParts.OwnDevice client={client} id={member.id} />}
              {holdersOf(room.group).some(({ id }) => id === member.id) && (
                <span class="gold" role="img" aria-label={t('members.holder')} title={t('members.holder')}>
                  <Icon name="crown" />
                </span>
              )}
              {member.id === room.hostId && (
                <small class="tag host">{t('members.host', { deputy: room.hostIsDeputy })}</small>
              )}
              {member.role === 'spectator' && (
                <small class="tag">{t(member.waiting ? 'members.waiting' : 'members.watching')}</small>
              )}
              {member.away && <small class="tag away">{t('common.away')}</small>}
              {member.ready && <small class="tag ready">{t('members.ready')}</small>}
              {(member.isSilenced || client.chat.isMuted(member)) && (
                <small class="tag">{t(member.isSilenced ? 'members.silenced' : 'members.muted')}</small>
              )}
              {points !== undefined && <small class="tag">{t('members.points', { count: points })}</small>}
              <IconButton
                icon={isMe || player ? 'edit' : 'more'}
                label={
                  isMe
                    ? t('members.change')
                    : t(player ? 'members.changeOther' : 'members.optionsFor', { name: member.name })
                }
                onClick={() => (isMe ? (client.isEditingRacer.value = true) : (openId.value = member.id))}
              />
            </li>
          );
        })}
      </ul>
      {client.isHost.value && room.banned.length > 0 && <Bans client={client} room={room} />}
      {sofa && openPlayer && sofaParts && (
        <sofaParts.PlayerDialog sofa={sofa} player={openPlayer} onClose={close} />
      )}
      {open && !openPlayer && <MemberDialog client={client} room={room} member={open} onClose={close} />}
    </>
  );
}
