import type { RoomInfo } from './messages.js';
import type { Request } from './requests.js';

type Moment = Pick<RoomInfo, 'phaseId' | 'readyCheck'>;
type WithoutMoment<T> = T extends unknown ? Omit<T, keyof Moment> : never;

/** A request as a player makes it, before it says which phase it is meant for. */
export type Intent = WithoutMoment<Request>;

export function toRequest(intent: Intent, { phaseId, readyCheck }: Moment): Request {
  switch (intent.type) {
    case 'start':
    case 'lobby':
    case 'end-grace':
    case 'follow':
    case 'vote':
    case 'hold':
    case 'pause':
    case 'unpause':
      return { ...intent, phaseId };
    case 'ready':
      return { ...intent, readyCheck };
    default:
      return intent;
  }
}

/** The second half of a double click, or a request that crossed a change on its way. */
export function isStale(request: Request, room: Moment): boolean {
  if ('phaseId' in request) return request.phaseId !== room.phaseId;
  return 'readyCheck' in request && request.readyCheck !== room.readyCheck;
}

/** Most of what a connection may spend at once, by default. */
export const MOST_PROVING_COST = 40;

/** Proving a maze takes as long as this many other requests. */
export function provingCost(link: string): number {
  return Math.min(MOST_PROVING_COST, Math.ceil(link.length / 100));
}

const FLEETING: ReadonlySet<Request['type']> = new Set([
  'act',
  'ping',
  'resync',
  'follow',
  'emote',
  'new-to',
]);

/** These leave no mark on a room: nothing is announced or stored after one, and a lost one is not reported. */
export function isFleeting({ type }: Intent): boolean {
  return FLEETING.has(type);
}
