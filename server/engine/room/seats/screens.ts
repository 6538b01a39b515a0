import { type ErrorName, Refusal } from '../../../../shared/protocol/errors.js';
import type { RoomContext } from '../context.js';
import { isKept } from '../group/group.js';
import { isAway, type Room, type Screen } from '../room.js';
import { checkNotBanned, type Visitor } from './admission.js';
import { retireSeat, tellOfLostSeat } from './former-seats.js';
import { isDeserted } from './programs.js';
import { isAtControls } from './sofa.js';

// A big screen hears of the room and has no part in it. It is no member, so nothing waits for it, and it keeps no room open.

const MAX_SCREENS = 4;

export function screenAt({ screens }: Room, connection: string): Screen | undefined {
  return screens.find((screen) => screen.connection === connection);
}

/** Being a regular does not get a screen past the lock, or the host could not keep out one that they had removed. */
function admit(room: Room, visitor: Visitor, context: RoomContext): Screen {
  checkNotBanned(room, visitor);
  if (room.group && !isKept(room)) throw new Refusal('no-such-room');
  if (isKept(room) && isDeserted(room)) throw new Refusal('nobody-here');
  if (room.locked && !isAtControls(room, visitor)) throw new Refusal('room-locked');
  if (room.screens.length >= MAX_SCREENS) throw new Refusal('room-full');
  const screen = {
    id: `s${++room.joinCount}`,
    player: visitor.player,
    seat: context.secret(),
    connection: null,
    awaySinceMs: context.nowMs(),
  };
  room.screens.push(screen);
  return screen;
}

export function joinAsScreen(room: Room, visitor: Visitor, connection: string, context: RoomContext): void {
  const { feed, nowMs } = context;
  tellOfLostSeat(room, visitor.seat);
  const { phase } = room;
  // After an outage the race has no clock until a member is back, and only those who come after that are told it.
  if (phase.name === 'race' && phase.isPaused && phase.pausedAt === undefined) throw new Refusal('paused');
  const screen =
    room.screens.find(({ seat }) => seat === visitor.seat) ??
    room.screens.find((each) => each.player === visitor.player && isAway(each)) ??
    admit(room, visitor, context);
  feed.disconnect(screen, 'replaced');
  screen.connection = connection;
  feed.send([screen], { type: 'welcome', id: screen.id, seat: screen.seat, serverMs: nowMs(), chat: [] });
  feed.sendCurrentState(screen);
}

export function markScreenAway(screen: Screen, nowMs: number): void {
  screen.connection = null;
  screen.awaySinceMs = nowMs;
}

export function removeScreens(
  room: Room,
  isGoing: (screen: Screen) => boolean,
  reason: ErrorName,
  { feed }: RoomContext,
): void {
  for (const screen of room.screens.filter(isGoing)) {
    if (isAway(screen)) retireSeat(room, screen.seat, reason, null);
    feed.disconnect(screen, reason);
  }
  room.screens = room.screens.filter((screen) => !isGoing(screen));
}

/** True if any has been away for as long as a seat lasts. */
export function forgetLostScreens(room: Room, { nowMs, limits }: RoomContext): boolean {
  const isLost = (screen: Screen): boolean =>
    isAway(screen) && nowMs() - screen.awaySinceMs > limits.seatSeconds * 1000;
  if (!room.screens.some(isLost)) return false;
  room.screens = room.screens.filter((screen) => !isLost(screen));
  return true;
}
