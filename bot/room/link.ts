import { normaliseCode } from '../../shared/protocol/room-code.js';

export interface RoomLink {
  /** Where the game lives, with any sub-path. */
  readonly base: string;
  readonly code: string;
}

/** An invite, or the address of a room's page. Null for anything else. */
export function readRoomLink(text: string): RoomLink | null {
  const [, base, code] = /^(https?:\/\/[^?#]+\/)r\/([^/?#]+)/i.exec(text.trim()) ?? [];
  return base && code && URL.canParse(base) ? { base, code: normaliseCode(code) } : null;
}
