import type { RoomInfo } from '../../shared/protocol/messages.js';
import { t } from '../languages/translate.js';
import { isolated } from '../languages/words.js';

/** What to tell a member when the host's controls have changed hands, if they have. */
export function hostNews(before: RoomInfo | null, now: RoomInfo, myId: string | null): string | null {
  const host = now.members.find(({ id }) => id === now.hostId);
  if (!before || !host) return null;
  const isMine = host.id === myId;
  const isConfirmed = isMine && before.hostIsDeputy && !now.hostIsDeputy;
  if (before.hostId === host.id && !isConfirmed) return null;
  const values = { name: isolated(host.name), deputy: now.hostIsDeputy };
  return t(isMine ? 'room.youHost' : 'room.otherHosts', values);
}
