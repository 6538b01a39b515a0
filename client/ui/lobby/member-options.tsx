import type { VNode } from 'preact';
import { isInGroup } from '../../../shared/protocol/group.js';
import type { Intent } from '../../../shared/protocol/intent.js';
import type { MemberInfo } from '../../../shared/protocol/messages.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { useGroupParts } from '../group/use-group-parts.js';
import { Who } from '../parts/avatar.js';
import { Dialog } from '../parts/dialog.js';
import type { RoomProps } from '../room-props.js';

type MemberDialogProps = RoomProps & { member: MemberInfo; onClose: () => void };

export function MemberDialog({ client, room, member, onClose }: MemberDialogProps): VNode {
  const send = (intent: Intent): void => {
    client.send(intent);
    onClose();
  };
  const { id } = member;
  const { group, hostIsDeputy } = room;
  const parts = useGroupParts(group !== null && client.isHost.value && !hostIsDeputy);
  const isRegular = group && isInGroup(group, member);
  const promote = (): void => send({ type: 'promote', member: id });
  return (
    <Dialog title={member.name} onClose={onClose}>
      <button onClick={onSingleClick(() => client.chat.toggleMute(member))}>
        {client.chat.isMuted(member) ? t('members.unmute') : t('members.mute')}
      </button>
      {client.isHost.value && (
        <>
          {group && parts && (
            <>
              <parts.GivePlace client={client} room={room} group={group} member={member} onDone={onClose} />
              {!member.sofa && <parts.GiveRoom member={member} onYes={promote} />}
            </>
          )}
          {!group && !hostIsDeputy && !member.sofa && (
            <button onClick={promote}>{t('members.promote')}</button>
          )}
          <button class="danger" onClick={() => send({ type: 'kick', member: id, ban: false })}>
            {t('members.kick')}
          </button>
          {!(hostIsDeputy && isRegular) && !member.sofa && (
            <button class="danger" onClick={() => send({ type: 'kick', member: id, ban: true })}>
              {t('members.ban')}
            </button>
          )}
        </>
      )}
    </Dialog>
  );
}

export function Bans({ client, room: { banned } }: RoomProps): VNode {
  return (
    <details>
      <summary>{t('members.banned', { count: banned.length })}</summary>
      <ul class="members">
        {banned.map((person) => (
          <li key={person.id}>
            <Who person={person} />
            <button onClick={() => client.send({ type: 'unban', member: person.id })}>
              {t('members.unban')}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
