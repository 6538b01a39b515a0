import { isInGroup } from '../../../shared/protocol/group.js';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';

export function costOfLeaving({ members, locked, group }: RoomInfo, me?: MemberInfo): string {
  if (members.every(({ id, sofa }) => id === me?.id || sofa?.ownerId === me?.id)) return t('room.leaveLast');
  if (locked && !(group && isInGroup(group, me))) return t('room.leaveLocked');
  return t('room.leaveOpen');
}
