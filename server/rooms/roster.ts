import { minBy } from '../../shared/lists.js';
import { type ErrorName, Refusal } from '../../shared/protocol/errors.js';
import type { Role } from '../../shared/protocol/messages.js';
import type { Hello } from '../../shared/protocol/requests.js';
import { RELEASE, RETIRE } from '../../shared/race/commands.js';
import { sendCurrentState } from './feed.js';
import { distinctLook, distinctName } from './identity.js';
import { actFor } from './match.js';
import { type Member, type Room, type RoomContext, sendTo } from './room.js';

const LEND_CONTROLS_AFTER_MS = 30_000;
const UNJOINED_ROOM_MS = 60_000;
const MAX_BANS = 1000;
const MAX_FORMER_SEATS = 100;

function racersIn(room: Room): Member[] {
  return room.members.filter(({ role }) => role === 'racer');
}

/** Someone connected before someone away, then a racer before a spectator, then whoever came first. */
function successor(members: readonly Member[]): Member | undefined {
  return minBy(members, ({ connection, role }) => (connection === null ? 2 : 0) + (role === 'racer' ? 0 : 1));
}

/** Keeps exactly one member at the controls. */
function assignHost(room: Room, nowMs: number): void {
  const host = room.members.find(({ id }) => id === room.hostId) ?? successor(room.members);
  const present = room.members.filter(({ connection }) => connection !== null);
  const lends = host?.connection === null && nowMs - host.awaySinceMs >= LEND_CONTROLS_AFTER_MS;
  const standIn = lends ? (present.find(({ id }) => id === room.standInId) ?? successor(present)) : undefined;
  const [hostId, standInId] = [host?.id ?? null, standIn?.id ?? null];
  room.changed ||= hostId !== room.hostId || standInId !== room.standInId;
  room.hostId = hostId;
  room.standInId = standInId;
}

function admit(room: Room, hello: Hello, context: RoomContext): Member {
  if (room.bannedProfiles.includes(hello.profile)) throw new Refusal('banned');
  if (room.locked) throw new Refusal('room-locked');
  if (room.members.length >= context.limits.maxMembers) throw new Refusal('room-full');
  const member: Member = {
    id: `p${++room.joinCount}`,
    profile: hello.profile,
    seat: context.secret(),
    name: distinctName(hello.name, room.members),
    look: distinctLook(hello.look, room.members),
    role: racersIn(room).length < room.settings.maxRacers ? 'racer' : 'spectator',
    ready: false,
    connection: null,
    awaySinceMs: context.nowMs(),
    following: null,
  };
  room.members.push(member);
  return member;
}

function retireSeat(room: Room, seat: string, reason: ErrorName, heirId: string | null): void {
  room.formerSeats = [...room.formerSeats, { seat, reason, heirId }].slice(-MAX_FORMER_SEATS);
}

/** The seat that the token holds, or else one that the profile has left empty. */
function heldSeat(room: Room, hello: Hello, context: RoomContext): Member | undefined {
  const former = room.formerSeats.find(({ seat }) => seat === hello.seat);
  if (former?.reason) {
    const { reason } = former;
    former.reason = null;
    throw new Refusal(reason);
  }
  const byToken = room.members.find(({ id, seat }) => seat === hello.seat || id === former?.heirId);
  if (byToken) return byToken;
  const empty = room.members.find(
    ({ profile, connection }) => profile === hello.profile && connection === null,
  );
  if (!empty) return undefined;
  // The tab that dropped may still be retrying, and must not snatch the seat from the one now in use.
  retireSeat(room, empty.seat, 'replaced', empty.id);
  empty.seat = context.secret();
  return empty;
}

export function join(room: Room, hello: Hello, connection: string, context: RoomContext): void {
  const member = heldSeat(room, hello, context) ?? admit(room, hello, context);
  if (member.connection !== null) {
    context.outbox.close(member.connection, 'replaced');
    actFor(room, member, RELEASE, context);
  }
  member.connection = connection;
  room.changed = true;
  assignHost(room, context.nowMs());
  sendTo(
    [member],
    { type: 'welcome', id: member.id, seat: member.seat, serverMs: context.nowMs(), chat: room.chat },
    context,
  );
  sendCurrentState(room, member, context);
}

/** Away is not left: the seat is kept. */
export function markAway(room: Room, member: Member, context: RoomContext): void {
  member.connection = null;
  member.awaySinceMs = context.nowMs();
  room.changed = true;
  actFor(room, member, RELEASE, context);
  assignHost(room, context.nowMs());
}

export function remove(room: Room, member: Member, reason: ErrorName, context: RoomContext): void {
  actFor(room, member, RETIRE, context);
  room.members = room.members.filter((other) => other !== member);
  if (member.connection === null && reason === 'kicked') retireSeat(room, member.seat, reason, null);
  room.changed = true;
  if (member.connection !== null) context.outbox.close(member.connection, reason);
  assignHost(room, context.nowMs());
}

/** Removes every tab of the member's browser, for good. */
export function ban(room: Room, by: Member, target: Member, context: RoomContext): void {
  const hosts = room.members.filter((member) => member === by || member.id === room.hostId);
  if (hosts.some(({ profile }) => profile === target.profile)) throw new Refusal('own-profile');
  if (room.bannedProfiles.push(target.profile) > MAX_BANS) room.bannedProfiles.shift();
  for (const member of room.members)
    if (member.profile === target.profile) remove(room, member, 'banned', context);
}

export function promote(room: Room, member: Member, context: RoomContext): void {
  room.hostId = member.id;
  room.standInId = null;
  room.changed = true;
  assignHost(room, context.nowMs());
}

export function setRole(room: Room, member: Member, role: Role, context: RoomContext): void {
  if (role === member.role) return;
  if (role === 'racer' && racersIn(room).length >= room.settings.maxRacers) throw new Refusal('racers-full');
  if (role === 'spectator') actFor(room, member, RETIRE, context);
  member.role = role;
  member.ready = false;
  room.changed = true;
}

/** After the cap is lowered, the latest arrivals watch. The host keeps their place. */
export function enforceCap(room: Room, context: RoomContext): void {
  const byClaim = racersIn(room).toSorted(
    (a, b) => Number(b.id === room.hostId) - Number(a.id === room.hostId),
  );
  for (const member of byClaim.slice(room.settings.maxRacers)) setRole(room, member, 'spectator', context);
}

export function expireSeats(room: Room, context: RoomContext): void {
  if (room.members.every(({ connection }) => connection !== null)) return;
  const nowMs = context.nowMs();
  for (const member of room.members) {
    const expired =
      member.connection === null && nowMs - member.awaySinceMs > context.limits.seatSeconds * 1000;
    if (expired) remove(room, member, 'left', context);
  }
  assignHost(room, nowMs);
}

export function isAbandoned(room: Room, nowMs: number): boolean {
  return room.members.length === 0 && (room.joinCount > 0 || nowMs - room.openedAtMs > UNJOINED_ROOM_MS);
}
