import { Refusal } from '../../../shared/protocol/errors.js';
import type { RoomContext } from './context.js';
import { isClassroom } from './moderation/classroom.js';
import { isSilenced } from './moderation/silence.js';
import type { Member, Room } from './room.js';

const CHAT_LINES_KEPT = 30;

function checkVoice(room: Room, member: Member): void {
  if (member.isProgram) throw new Refusal('not-now');
  if (isSilenced(room, member)) throw new Refusal('silenced');
}

export function chat(room: Room, member: Member, text: string, { feed }: RoomContext): void {
  if (isClassroom(room)) throw new Refusal('chat-off');
  checkVoice(room, member);
  const { id, firstId, name, look } = member;
  const line = { from: { id, firstId, name, look }, text };
  room.chat = [...room.chat, line].slice(-CHAT_LINES_KEPT);
  feed.send(room.members, { type: 'chat', line });
}

export function emote(room: Room, member: Member, which: number, { feed }: RoomContext): void {
  checkVoice(room, member);
  feed.broadcast({ type: 'emote', from: member.id, emote: which });
}
