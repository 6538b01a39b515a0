import { signal } from '@preact/signals';
import type { Connection } from '../net/connection.js';
import { rememberRoom } from './recent-rooms.js';

/** By room code: the connections that have yet to tell their room that this tab has left. */
const pending = new Map<string, Connection>();

/** Counts the changes to the seats that the menu offers a way back to. */
export const seatChanges = signal(0);

/** Call it as a leaving connection's status changes. Until the server has heard, the seat is there to go back to. */
export function noteLeaving(code: string, connection: Connection): void {
  const { status, seat = null } = connection;
  if (status.name === 'closed') pending.delete(code);
  else pending.set(code, connection);
  const isGivenUp = status.name === 'connected' || (status.name === 'closed' && status.reason === 'left');
  rememberRoom(code, { seat: isGivenUp ? null : seat });
  seatChanges.value++;
}

/** For a player who goes back in before the server has heard. */
export function callOffLeaving(code: string): void {
  pending.get(code)?.close();
}
