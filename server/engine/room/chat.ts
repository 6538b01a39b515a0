import type { RoomContext } from './context.js';
import type { Member, Room } from './room.js';

const CHAT_LINES_KEPT = 30;

export function chat(
  room: Room,
  { id, firstId, name, look }: Member,
  text: string,
  { feed }: RoomContext,
): void {
  const line = { from: { id, firstId, name, look }, text };
  room.chat = [...room.chat, line].slice(-CHAT_LINES_KEPT);
  feed.send(room.members, { type: 'chat', line });
}

export function emote(_room: Room, member: Member, which: number, { feed }: RoomContext): void {
  feed.broadcast({ type: 'emote', from: member.id, emote: which });
}
