import { minBy } from '../../../../shared/base/lists.js';
import { type ErrorName, Refusal } from '../../../../shared/protocol/errors.js';
import { RELEASE, RETIRE } from '../../../../shared/race/commands.js';
import { formatOf } from '../../formats/index.js';
import type { RoomContext } from '../context.js';
import { isKept } from '../group/group.js';
import { isClassroom, makeUpNames } from '../moderation/classroom.js';
import { hasGivenName } from '../moderation/names.js';
import { chatShown } from '../moderation/silence.js';
import {
  type Identity,
  isAway,
  isLongAway,
  type Member,
  peopleKnown,
  queueAlert,
  type Room,
} from '../room.js';
import { countIfFinished, waitFor } from '../round/alone.js';
import { seatKeptMs } from '../round/host-pause.js';
import { resumeIfPaused } from '../round/pause.js';
import { actFor } from '../round/round.js';
import { checkAdmission, isAnothersSeat, seatsOfOldSecrets, type Visitor } from './admission.js';
import { addBan } from './bans.js';
import { retireSeat, tellOfLostSeat } from './former-seats.js';
import { assignHost, isHost } from './host.js';
import { catchUpOnAppearance, setAppearance } from './identity.js';
import { allotPlaces, hasFreePlace } from './places.js';
import { checkNotWaitingForPeople, checkProgram, isDeserted } from './programs.js';
import { removeScreens } from './screens.js';
import { isOnSofa, liftFog, strandedBy } from './sofa.js';

const UNJOINED_ROOM_MS = 60_000;
const MAX_FORMER_MEMBERS = 200;

/** After anyone comes or goes. True if the controls or a racing place changed hands. */
function reassign(room: Room, nowMs: number): boolean {
  const placesChanged = allotPlaces(room, nowMs);
  return assignHost(room, nowMs) || placesChanged;
}

/** A browser that has had two tabs in the room has two ids. It gets back that of a kept room's host, or else the one with the points. */
function mainSelf<T extends Identity>(room: Room, selves: readonly T[]): T | undefined {
  const host = selves.find(({ id }) => id === room.hostId && isKept(room));
  return host ?? minBy(selves, ({ id }) => -(room.scores.find((score) => score.id === id)?.totalPoints ?? 0));
}

function formerSelves(room: Room, player: string): Identity[] {
  return peopleKnown(room).filter(
    (each) => each.player === player && !room.members.some(({ id }) => id === each.id),
  );
}

function admit(room: Room, visitor: Visitor, context: RoomContext): Member {
  const { player, name, look, address, isProgram } = visitor;
  if (isProgram) checkProgram(room);
  checkAdmission(room, player);
  if (room.members.length >= context.limits.maxMembers) throw new Refusal('room-full');
  context.ensureSeatFor(address);
  const former = mainSelf(room, formerSelves(room, player));
  const kin = peopleKnown(room).find((each) => each.player === player);
  room.formerMembers = room.formerMembers.filter((each) => each.id !== former?.id);
  const id = former?.id ?? `p${++room.joinCount}`;
  const firstId = kin?.firstId ?? kin?.id ?? id;
  const races = hasFreePlace(room, context.nowMs());
  const member: Member = {
    id,
    player,
    ...(firstId !== id && { firstId }),
    seat: context.secret(),
    address,
    name,
    look,
    role: races ? 'racer' : 'spectator',
    waiting: !races,
    ready: false,
    connection: null,
    awaySinceMs: context.nowMs(),
    following: null,
    alerts: [],
    ...(isProgram && { isProgram }),
  };
  room.members.push(member);
  setAppearance(room, member, visitor);
  makeUpNames(room);
  if (isClassroom(room)) queueAlert(member, 'class-on');
  else if (hasGivenName(room, member)) queueAlert(member, 'renamed');
  if (isOnSofa(member)) liftFog(room);
  return member;
}

function seatByToken(room: Room, token: string | undefined): Member | undefined {
  const heirId = room.formerSeats.find(({ seat }) => seat === token)?.heirId;
  return room.members.find(({ id, seat }) => seat === token || id === heirId);
}

/** The seat that the token holds, or else one that the player has left empty. Someone on a sofa never has two. */
function heldSeat(room: Room, hello: Visitor, context: RoomContext): Member | undefined {
  tellOfLostSeat(room, hello.seat);
  const byToken = seatByToken(room, hello.seat);
  if (byToken && !isAnothersSeat(room, byToken, hello)) return byToken;
  const empties = room.members.filter(
    (member) => member.player === hello.player && (isAway(member) || isOnSofa(member)),
  );
  const best = mainSelf(room, [...empties, ...formerSelves(room, hello.player)]);
  const empty = empties.find((member) => member === best);
  if (!empty) return undefined;
  // The tab that dropped may still be retrying, and must not snatch the seat from the one now in use.
  retireSeat(room, empty.seat, 'replaced', empty.id);
  empty.seat = context.secret();
  return empty;
}

/** The connections of the same browser that would make this tab a second player, or keep it from leaving. Any of them may have gone silent. */
export function connectionsInDoubt(room: Room, hello: Visitor): string[] {
  if (hello.isLeaving)
    return room.members.flatMap(({ seat, connection }) => (seat === hello.seat ? (connection ?? []) : []));
  const tabs = room.members.filter(({ player }) => player === hello.player);
  if (seatByToken(room, hello.seat) || tabs.some(isAway)) return [];
  return tabs.flatMap(({ connection }) => connection ?? []);
}

export function join(room: Room, visitor: Visitor, connection: string, context: RoomContext): void {
  const { feed, nowMs } = context;
  if (visitor.isProgram) checkNotWaitingForPeople(room);
  for (const stale of seatsOfOldSecrets(room, visitor)) {
    feed.disconnect(stale, 'profile-replaced');
    if (!isAway(stale)) markAway(room, stale, context);
    stale.seat = context.secret();
  }
  const member = heldSeat(room, visitor, context) ?? admit(room, visitor, context);
  member.secretId = visitor.secretId ?? member.secretId;
  // A tab that has changed its profile has no more use for the seat that it had.
  if (visitor.seat !== member.seat) giveUpSeat(room, visitor, context);
  member.missedForMs = undefined;
  catchUpOnAppearance(room, member, visitor);
  resumeIfPaused(room, member, nowMs());
  if (!isAway(member)) {
    feed.disconnect(member, 'replaced');
    actFor(room, member, RELEASE, context);
  }
  member.connection = connection;
  reassign(room, nowMs());
  feed.send([member], {
    type: 'welcome',
    id: member.id,
    seat: member.seat,
    serverMs: nowMs(),
    chat: chatShown(room),
  });
  feed.sendCurrentState(member);
}

/** Away is not left: the seat is kept. */
export function markAway(room: Room, member: Member, context: RoomContext): void {
  member.connection = null;
  member.awaySinceMs = context.nowMs();
  actFor(room, member, RELEASE, context);
  waitFor(room, member, context);
  assignHost(room, context.nowMs());
}

export function remove(room: Room, member: Member, reason: ErrorName, context: RoomContext): void {
  // They may have gone with their screen's owner.
  if (!room.members.includes(member)) return;
  const { id, player, firstId, seat } = member;
  countIfFinished(room, member, context);
  actFor(room, member, RETIRE, context);
  room.members = room.members.filter((other) => other !== member);
  room.formerMembers = [...room.formerMembers, { id, player, firstId, wasKicked: reason === 'kicked' }].slice(
    -MAX_FORMER_MEMBERS,
  );
  if (isAway(member) && reason === 'kicked') retireSeat(room, seat, reason, null);
  context.feed.disconnect(member, reason);
  for (const other of strandedBy(room, member)) remove(room, other, 'left', context);
  reassign(room, context.nowMs());
}

/** For a player who pressed Leave while cut off. A seat that is in use again is left alone. */
export function giveUpSeat(room: Room, { seat }: Visitor, context: RoomContext): void {
  const member = room.members.find((each) => each.seat === seat && isAway(each));
  if (member) remove(room, member, 'left', context);
}

/** Removes every tab of the member's browser, and keeps it out. */
export function ban(room: Room, by: Member, target: Member, context: RoomContext): void {
  // They would be back under another number. A ban is for a browser, and so for its owner.
  if (isOnSofa(target)) throw new Refusal('not-now');
  const hosts = room.members.filter((member) => member === by || member.id === room.hostId);
  if (hosts.some(({ player }) => player === target.player)) throw new Refusal('own-profile');
  addBan(room, target, !isHost(room, by));
  const isBanned = ({ player }: Pick<Member, 'player'>): boolean => player === target.player;
  for (const member of room.members.filter(isBanned)) remove(room, member, 'banned', context);
  removeScreens(room, isBanned, 'banned', context);
}

/** True if someone has only now been away for long. */
function noteMissed(room: Room, nowMs: number): boolean {
  if (isDeserted(room)) return false;
  const missed = room.members.filter((member) => isLongAway(member, nowMs));
  const isNews = missed.some(({ missedForMs }) => missedForMs === undefined);
  for (const member of missed) member.missedForMs = nowMs - member.awaySinceMs;
  return isNews;
}

/** As time passes, those who are away lose their place, then the controls, then their seat. True if any did. */
export function reviewAbsences(room: Room, context: RoomContext): boolean {
  if (!room.members.some(isAway)) return false;
  const nowMs = context.nowMs();
  const expired = room.members.filter(
    (member) => isAway(member) && nowMs - member.awaySinceMs > seatKeptMs(room, context),
  );
  for (const member of expired) remove(room, member, 'left', context);
  const isNewlyMissed = noteMissed(room, nowMs);
  return reassign(room, nowMs) || expired.length > 0 || isNewlyMissed;
}

export function isAbandoned(room: Room, nowMs: number): boolean {
  return (
    room.members.length === 0 && (room.formerMembers.length > 0 || nowMs - room.openedAtMs > UNJOINED_ROOM_MS)
  );
}

/** A room for playing alone, whose player has gone on to something else. */
export function isLeftBehind(room: Room, nowMs: number): boolean {
  const { isSolo, phase, members } = room;
  // A fixed race can be had again, and a generated maze cannot.
  const isIdle = phase.name !== 'race' || (phase.pausedAt !== undefined && !formatOf(room).allows.settings);
  return isSolo && isIdle && members.every((member) => isLongAway(member, nowMs));
}
