import { isInGroup } from '../../../shared/protocol/group.js';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';

function costForOne({ members, locked, group }: RoomInfo, me?: MemberInfo): string {
  if (members.every(({ id, sofa }) => id === me?.id || sofa?.ownerId === me?.id)) return t('room.leaveLast');
  if (locked && !(group && isInGroup(group, me))) return t('room.leaveLocked');
  return t('room.leaveOpen');
}

export function costOfLeaving(room: RoomInfo, me?: MemberInfo): string {
  const isShared = room.members.some(({ sofa }) => sofa && sofa.ownerId === me?.id);
  return sentences(isShared && t('room.leaveShared'), costForOne(room, me));
}
