import { PLAIN_TERMS } from '../../../shared/formats/daily.js';
import type { RoomKind } from '../../../shared/protocol/messages.js';
import type { Room } from '../room/room.js';
import { atStage } from '../formats/tour.js';

export type Kind5 =
  | { readonly name: 'friends' | 'solo' }
  | { readonly name: 'ladder'; readonly stage: number }
  | { readonly name: 'daily'; readonly day: string };

/** A room from before the tour, and before a day had terms. */
export interface Room5 extends Omit<Room, 'kind'> {
  readonly kind: Kind5;
}

export interface Checkpoint5 {
  readonly version: 5;
  readonly room: Room5;
  readonly round: { readonly replayId: string } | null;
}

function kindOf({ kind, members }: Room5): RoomKind {
  if (kind.name === 'daily') return { ...kind, terms: PLAIN_TERMS };
  if (kind.name !== 'ladder') return kind;
  // A stage is for one player, so a ladder room that friends have joined goes on as any other.
  return members.length > 1 ? { name: 'friends' } : { name: 'tour', stage: kind.stage };
}

export function upgradeRoom5(old: Room5): Room {
  const room = { ...old, kind: kindOf(old) };
  return room.kind.name === 'tour' ? atStage({ ...room, lastLevel: null }, room.kind.stage) : room;
}
