import { isLocalCode } from '../../shared/protocol/room-code.js';
import { asRefusal } from '../net/api.js';
import { findAnywhere } from './offline/engine.js';
import { recall, remember } from './storage.js';

const ROOMS_KEPT = 20;
/** The server is not even asked about an older seat, since it counts a room that has gone as a wrong guess. */
const SEAT_MAX_AGE_MS = 6 * 3_600_000;

/** What this browser, and not just one tab, remembers of a room. */
export interface RecentRoom {
  readonly code: string;
  readonly seenAtMs: number;
  /** The token of a seat that the menu should offer to go back to. */
  readonly seat: string | null;
  readonly mutedIds: readonly string[];
}

function recentRooms(): RecentRoom[] {
  const rooms = recall('localStorage', 'recentRooms');
  return Array.isArray(rooms)
    ? rooms.filter((room) => typeof room?.code === 'string' && Array.isArray(room.mutedIds))
    : [];
}

export function recallRoom(code: string): RecentRoom | undefined {
  return recentRooms().find((room) => room.code === code);
}

export function rememberRoom(code: string, change: Partial<Pick<RecentRoom, 'seat' | 'mutedIds'>>): void {
  const room = { code, seat: null, mutedIds: [], ...recallRoom(code), ...change, seenAtMs: Date.now() };
  const rooms = [room, ...recentRooms().filter((other) => other.code !== code)];
  const useful = rooms.filter(({ seat, mutedIds }) => seat !== null || mutedIds.length > 0);
  remember('localStorage', 'recentRooms', useful.slice(0, ROOMS_KEPT));
}

/** For a room that has been given a new code. */
export function moveRoom(from: string, to: string): void {
  rememberTabSeat(to, recallTabSeat(from) ?? null);
  rememberRoom(to, { mutedIds: recallRoom(from)?.mutedIds ?? [] });
  rememberRoom(from, { seat: null });
}

/** The latest room that still keeps a seat for this browser. */
export async function roomWithSeat(): Promise<RecentRoom | null> {
  for (const room of recentRooms()) {
    if (room.seat === null || Date.now() - room.seenAtMs > SEAT_MAX_AGE_MS) continue;
    // Asking would start a second copy of a room that another tab is running.
    if (isLocalCode(room.code) && recallTabSeat(room.code) !== room.seat) continue;
    const isLost = await findAnywhere(room.code, room.seat).then(
      ({ isSeatLost }) => isSeatLost,
      (error: unknown) => asRefusal(error).reason === 'no-such-room',
    );
    if (!isLost) return room;
    rememberRoom(room.code, { seat: null });
  }
  return null;
}

/** A tab has a seat token of its own, which is what makes two tabs two players. */
export function recallTabSeat(code: string): string | undefined {
  const seat = recall('sessionStorage', `seat.${code}`);
  return typeof seat === 'string' ? seat : undefined;
}

export function rememberTabSeat(code: string, seat: string | null): void {
  remember('sessionStorage', `seat.${code}`, seat);
}
