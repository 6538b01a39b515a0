import type { VNode } from 'preact';
import { isInGroup, tabsOf } from '../../../shared/protocol/group.js';
import type { Intent } from '../../../shared/protocol/intent.js';
import type { MemberInfo } from '../../../shared/protocol/messages.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { useGroupParts } from '../group/use-group-parts.js';
import { useHostParts } from '../moderation/use-host-parts.js';
import { Who } from '../parts/avatar.js';
import { Dialog } from '../parts/dialog.js';
import type { RoomProps } from '../room-props.js';

type MemberDialogProps = RoomProps & { member: MemberInfo; onClose: () => void };

export function MemberDialog({ client, room, member, onClose }: MemberDialogProps): VNode | null {
  const send = (intent: Intent): void => {
    client.send(intent);
    onClose();
  };
  const { id, isProgram, sofa } = member;
  const { group, hostIsDeputy } = room;
  const isHost = client.isHost.value;
  const parts = useGroupParts(group !== null && isHost && !hostIsDeputy && !isProgram);
  const { value: hostParts, error } = useHostParts(isHost);
  // Buttons that came in late would move Kick and Ban under a finger.
  if (isHost && !hostParts && !error) return null;
  const isRegular = group && isInGroup(group, member);
  const promote = (): void => send({ type: 'promote', member: id });
  const control = { room, member, send };
  const isOwnTab = tabsOf(client.me.value, room.members).some((tab) => tab.id === id);
  const hasVoice = !isProgram && !sofa;
  const maySilence = isHost && hasVoice && !isOwnTab;
  const isMuted = client.chat.isMuted(member);
  return (
    <Dialog title={member.name} onClose={onClose}>
      {hasVoice && (isMuted || !(isHost && room.classroom)) && (
        <button onClick={onSingleClick(() => client.chat.toggleMute(member))}>
          {isMuted ? t('members.unmute') : t('members.mute')}
        </button>
      )}
      {!isHost && !hasVoice && <Who person={member} />}
      {isHost && (
        <>
          {hostParts && maySilence && <hostParts.SilenceButton {...control} />}
          {hostParts && !hostIsDeputy && <hostParts.RenameButton {...control} />}
          {group && parts && (
            <>
              <parts.GivePlace client={client} room={room} group={group} member={member} onDone={onClose} />
              {!sofa && <parts.GiveRoom member={member} onYes={promote} />}
            </>
          )}
          {!group && !hostIsDeputy && hasVoice && <button onClick={promote}>{t('members.promote')}</button>}
          <button class="danger" onClick={() => send({ type: 'kick', member: id, ban: false })}>
            {t('members.kick')}
          </button>
          {!(hostIsDeputy && isRegular) && !sofa && (
            <button class="danger" onClick={() => send({ type: 'kick', member: id, ban: true })}>
              {t('members.ban')}
            </button>
          )}
          {hostParts && isProgram && <hostParts.RefuseProgramsButton {...control} />}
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
