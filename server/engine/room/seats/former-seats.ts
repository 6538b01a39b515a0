import { type ErrorName, Refusal } from '../../../../shared/protocol/errors.js';
import type { Room } from '../room.js';

const MAX_FORMER_SEATS = 100;

export function retireSeat(room: Room, seat: string, reason: ErrorName, heirId: string | null): void {
  room.formerSeats = [...room.formerSeats, { seat, reason, heirId }].slice(-MAX_FORMER_SEATS);
}

/** Refuses, once, a tab that lost its seat while it was away. */
export function tellOfLostSeat({ formerSeats }: Room, token: string | undefined): void {
  const former = formerSeats.find(({ seat }) => seat === token);
  if (!former?.reason) return;
  const { reason } = former;
  former.reason = null;
  throw new Refusal(reason);
}
