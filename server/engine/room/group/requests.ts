import { keptFor, passedOn } from '../../../../shared/base/lists.js';
import { Refusal } from '../../../../shared/protocol/errors.js';
import type { Request } from '../../../../shared/protocol/requests.js';
import { changeFormats } from '../../formats/index.js';
import type { RoomContext } from '../context.js';
import {
  alertGuests,
  type Identity,
  isAway,
  type Member,
  memberById,
  queueAlert,
  type Regular,
  type Room,
} from '../room.js';
import { passScoreOn } from '../round/scores.js';
import { isHost } from '../seats/host.js';
import { setAppearance } from '../seats/identity.js';
import { remove } from '../seats/roster.js';
import { removeScreens } from '../seats/screens.js';
import { isOnSofa, ownerOf } from '../seats/sofa.js';
import { changeChampions, changeGroup, enrol, isKept, listedRegulars, regularsOf } from './group.js';

export type GroupRequest = Extract<Request, { type: 'group' }>;

function regularById(room: Room, id: string): Regular {
  const regular = regularsOf(room).find((each) => each.id === id);
  if (!regular) throw new Refusal('no-such-member');
  return regular;
}

/** Takes these people out of the group, its record and the room. */
function strikeOff(
  room: Room,
  isGoing: (person: Identity) => boolean,
  reason: 'left' | 'kicked',
  context: RoomContext,
): void {
  const going = regularsOf(room).filter(isGoing);
  const isStaying = (id: string): boolean => !going.some((regular) => regular.id === id);
  changeGroup(room, { regulars: regularsOf(room).filter(({ id }) => isStaying(id)) });
  changeChampions(room, (champions) => champions.filter(({ id }) => isStaying(id)));
  const heirs = listedRegulars(room).filter((regular) => !isOnSofa(regular));
  if (!isStaying(room.hostId ?? '')) {
    const present = heirs.find(({ id }) => room.members.some((each) => each.id === id && !isAway(each)));
    room.hostId = (present ?? heirs[0])?.id ?? null;
  }
  for (const member of room.members.filter(isGoing)) remove(room, member, reason, context);
  // Nobody is left who could open the room.
  if (heirs.length === 0) deleteRoom(room, context);
}

/** For a friend who has come back with another profile. Whatever they have won since is added to what they had. */
function givePlace(room: Room, member: Member, old: Regular, context: RoomContext): void {
  if (room.phase.name === 'race') throw new Refusal('not-now');
  const oldSeat = room.members.find(({ id }) => id === old.id);
  if (old.id === room.hostId || (oldSeat && !isAway(oldSeat))) throw new Refusal('place-in-use');
  if (oldSeat) remove(room, oldSeat, 'kicked', context);
  const [from, to] = [old.id, member.id];
  changeGroup(room, { regulars: regularsOf(room).filter((regular) => regular !== old) });
  enrol(room, member);
  const regulars = regularsOf(room).map((each) =>
    each.id === to
      ? { ...each, cupsWon: each.cupsWon + old.cupsWon, roundsWon: each.roundsWon + old.roundsWon }
      : each,
  );
  changeGroup(room, { regulars });
  changeChampions(room, (champions) =>
    champions
      .map((each) => (each.id === from ? { ...each, id: to } : each))
      .filter(({ id }, index, all) => all.findIndex((each) => each.id === id) === index),
  );
  room.formerMembers = room.formerMembers.filter(({ id }) => id !== from);
  changeFormats(room, (format, state) => format.passOn?.(state, from, to));
  const { forms, lastTurns, chosen } = room.sides;
  room.sides = {
    forms: passedOn(forms, from, to),
    lastTurns: passedOn(lastTurns, from, to),
    chosen: keptFor(chosen, (id) => id !== from),
  };
  passScoreOn(room, from, to);
  // Their old name and look are free now.
  setAppearance(room, member, member.wanted ?? member);
  queueAlert(member, 'old-place');
  if (room.phase.name === 'results') context.feed.broadcast({ type: 'results', results: room.phase.results });
}

function resetRecord(room: Room): void {
  changeGroup(room, {
    regulars: regularsOf(room).map((regular) => ({ ...regular, cupsWon: 0, roundsWon: 0 })),
    cups: [],
  });
  alertGuests(room, 'record-reset');
}

function deleteRoom(room: Room, context: RoomContext): void {
  for (const member of room.members) remove(room, member, 'room-deleted', context);
  changeGroup(room, { regulars: [], cups: [] });
  removeScreens(room, () => true, 'room-deleted', context);
}

/** Anyone may leave the group. The rest is for the host, and not for a deputy. */
export function handleGroupRequest(
  room: Room,
  by: Member,
  { change }: GroupRequest,
  context: RoomContext,
): void {
  if (!isKept(room)) throw new Refusal('not-now');
  if (change.name === 'leave')
    return strikeOff(room, (person) => ownerOf(person) === by.player, 'left', context);
  if (!isHost(room, by)) throw new Refusal('not-host');
  switch (change.name) {
    case 'rename':
      return changeGroup(room, { name: change.to, namedBy: by.player });
    case 'remove': {
      const target = regularById(room, change.regular);
      if (target.id === by.id || target.id === room.hostId) throw new Refusal('is-host');
      const isGoing = (person: Identity): boolean =>
        target.player === by.player
          ? person.id === target.id
          : [person.player, ownerOf(person)].includes(target.player);
      return strikeOff(room, isGoing, 'kicked', context);
    }
    case 'give-place':
      return givePlace(room, memberById(room, change.member), regularById(room, change.regular), context);
    case 'reset':
      return resetRecord(room);
    case 'new-code':
      if (room.phase.name === 'race') throw new Refusal('not-now');
      return context.changeCode();
    case 'delete':
      return deleteRoom(room, context);
  }
}
