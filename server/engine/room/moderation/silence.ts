import type { ChatLine } from '../../../../shared/protocol/messages.js';
import type { Identity, Room } from '../room.js';
import { ownerOf } from '../seats/sofa.js';
import { hostPlayer, isClassroom } from './classroom.js';

/** It covers the whole browser, or a second player on its screen could speak for it. A host has nobody to lift theirs, so it does not count. */
export function isSilenced(room: Room, someone: Identity): boolean {
  const owner = ownerOf(someone);
  return room.silences?.some(({ player }) => player === owner) === true && owner !== hostPlayer(room);
}

export function chatShown(room: Room): ChatLine[] {
  return isClassroom(room) ? [] : room.chat;
}
