import { placesIn } from '../../../../shared/modes/terms.js';
import { Refusal } from '../../../../shared/protocol/errors.js';
import type { Role } from '../../../../shared/protocol/messages.js';
import { RETIRE } from '../../../../shared/race/commands.js';
import { formatOf } from '../../formats/index.js';
import type { RoomContext } from '../context.js';
import { isAway, isLongAway, type Member, queueAlert, type Room } from '../room.js';
import { actFor } from '../round/round.js';

/** A race under way keeps its line-up. Between races, a guest who is long away gives way to anyone who is here. */
function givesWay(room: Room, member: Member, nowMs: number): boolean {
  return room.phase.name !== 'race' && member.id !== room.hostId && isLongAway(member, nowMs);
}

function placesForPeople(room: Room): number {
  return Math.min(formatOf(room).allows.people, placesIn(room.settings));
}

export function hasFreePlace(room: Room, nowMs: number): boolean {
  const holders = room.members.filter((member) => member.role === 'racer' && !givesWay(room, member, nowMs));
  return holders.length < placesForPeople(room);
}

/** Shares the racing places among those who want one. True if anyone's role changed. */
export function allotPlaces(room: Room, nowMs: number): boolean {
  const reasonsToWait = (member: Member): boolean[] => [
    givesWay(room, member, nowMs),
    member.waiting,
    isAway(member),
    member.id !== room.hostId,
  ];
  // The first reason outweighs the rest together, and so on. Equals stay in their order of arrival.
  const weight = (member: Member): number =>
    reasonsToWait(member).reduce((sum, is) => sum * 2 + Number(is), 0);
  const queue = room.members
    .filter(({ role, waiting }) => role === 'racer' || waiting)
    .toSorted((a, b) => weight(a) - weight(b));
  const moved = queue.filter(({ waiting }, index) => waiting !== index >= placesForPeople(room));
  for (const member of moved) {
    member.waiting = !member.waiting;
    member.role = member.waiting ? 'spectator' : 'racer';
    member.ready = false;
    queueAlert(member, member.waiting ? 'lost-place' : 'got-place');
  }
  return moved.length > 0;
}

export function setRole(room: Room, member: Member, role: Role, context: RoomContext): void {
  if (role === member.role && !member.waiting) return;
  if (role === 'racer' && !hasFreePlace(room, context.nowMs())) throw new Refusal('racers-full');
  if (role === 'spectator') actFor(room, member, RETIRE, context);
  member.role = role;
  member.waiting = false;
  member.ready = false;
  allotPlaces(room, context.nowMs());
}
