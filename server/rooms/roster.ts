import { minBy } from '../../shared/lists.js';
import { type ErrorName, Refusal } from '../../shared/protocol/errors.js';
import type { Role } from '../../shared/protocol/messages.js';
import type { Hello } from '../../shared/protocol/requests.js';
import { RELEASE, RETIRE } from '../../shared/race/commands.js';
import { catchUp } from './feed.js';
import { distinctLook, distinctName } from './identity.js';
import { actFor } from './match.js';
import { type Member, type Room, type Surroundings, tell } from './room.js';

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
function settleHost(room: Room, nowMs: number): void {
  const host = room.members.find(({ id }) => id === room.hostId) ?? successor(room.members);
  const present = room.members.filter(({ connection }) => connection !== null);
  const lends = host?.connection === null && nowMs - host.awaySinceMs >= LEND_CONTROLS_AFTER_MS;
  const standIn = lends ? (present.find(({ id }) => id === room.standInId) ?? successor(present)) : undefined;
  const [hostId, standInId] = [host?.id ?? null, standIn?.id ?? null];
  room.changed ||= hostId !== room.hostId || standInId !== room.standInId;
  room.hostId = hostId;
  room.standInId = standInId;
}

function admit(room: Room, hello: Hello, world: Surroundings): Member {
  if (room.bannedProfiles.includes(hello.profile)) throw new Refusal('banned');
  if (room.locked) throw new Refusal('room-locked');
  if (room.members.length >= world.limits.maxMembers) throw new Refusal('room-full');
  const member: Member = {
    id: `p${++room.joinCount}`,
    profile: hello.profile,
    seat: world.secret(),
    name: distinctName(hello.name, room.members),
    look: distinctLook(hello.look, room.members),
    role: racersIn(room).length < room.settings.maxRacers ? 'racer' : 'spectator',
    ready: false,
    connection: null,
    awaySinceMs: world.nowMs(),
    following: null,
  };
  room.members.push(member);
  return member;
}

function retireSeat(room: Room, seat: string, reason: ErrorName, heirId: string | null): void {
  room.formerSeats = [...room.formerSeats, { seat, reason, heirId }].slice(-MAX_FORMER_SEATS);
}

/** The seat that the token holds, or else one that the profile has left empty. */
function heldSeat(room: Room, hello: Hello, world: Surroundings): Member | undefined {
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
  empty.seat = world.secret();
  return empty;
}

export function join(room: Room, hello: Hello, connection: string, world: Surroundings): void {
  const member = heldSeat(room, hello, world) ?? admit(room, hello, world);
  if (member.connection !== null) {
    world.outbox.close(member.connection, 'replaced');
    actFor(room, member, RELEASE, world);
  }
  member.connection = connection;
  room.changed = true;
  settleHost(room, world.nowMs());
  tell(
    [member],
    { type: 'welcome', id: member.id, seat: member.seat, serverMs: world.nowMs(), chat: room.chat },
    world,
  );
  catchUp(room, member, world);
}

/** Away is not left: the seat is kept. */
export function markAway(room: Room, member: Member, world: Surroundings): void {
  member.connection = null;
  member.awaySinceMs = world.nowMs();
  room.changed = true;
  actFor(room, member, RELEASE, world);
  settleHost(room, world.nowMs());
}

export function remove(room: Room, member: Member, reason: ErrorName, world: Surroundings): void {
  actFor(room, member, RETIRE, world);
  room.members = room.members.filter((other) => other !== member);
  if (member.connection === null && reason === 'kicked') retireSeat(room, member.seat, reason, null);
  room.changed = true;
  if (member.connection !== null) world.outbox.close(member.connection, reason);
  settleHost(room, world.nowMs());
}

/** Removes every tab of the member's browser, for good. */
export function ban(room: Room, by: Member, target: Member, world: Surroundings): void {
  const hosts = room.members.filter((member) => member === by || member.id === room.hostId);
  if (hosts.some(({ profile }) => profile === target.profile)) throw new Refusal('own-profile');
  if (room.bannedProfiles.push(target.profile) > MAX_BANS) room.bannedProfiles.shift();
  for (const member of room.members)
    if (member.profile === target.profile) remove(room, member, 'banned', world);
}

export function promote(room: Room, member: Member, world: Surroundings): void {
  room.hostId = member.id;
  room.standInId = null;
  room.changed = true;
  settleHost(room, world.nowMs());
}

export function setRole(room: Room, member: Member, role: Role, world: Surroundings): void {
  if (role === member.role) return;
  if (role === 'racer' && racersIn(room).length >= room.settings.maxRacers) throw new Refusal('racers-full');
  if (role === 'spectator') actFor(room, member, RETIRE, world);
  member.role = role;
  member.ready = false;
  room.changed = true;
}

/** After the cap is lowered, the latest arrivals watch. The host keeps their place. */
export function enforceCap(room: Room, world: Surroundings): void {
  const byClaim = racersIn(room).toSorted(
    (a, b) => Number(b.id === room.hostId) - Number(a.id === room.hostId),
  );
  for (const member of byClaim.slice(room.settings.maxRacers)) setRole(room, member, 'spectator', world);
}

export function expireSeats(room: Room, world: Surroundings): void {
  if (room.members.every(({ connection }) => connection !== null)) return;
  const nowMs = world.nowMs();
  for (const member of room.members) {
    const expired =
      member.connection === null && nowMs - member.awaySinceMs > world.limits.seatSeconds * 1000;
    if (expired) remove(room, member, 'left', world);
  }
  settleHost(room, nowMs);
}

export function isAbandoned(room: Room, nowMs: number): boolean {
  return room.members.length === 0 && (room.joinCount > 0 || nowMs - room.openedAtMs > UNJOINED_ROOM_MS);
}
