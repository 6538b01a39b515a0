import { Refusal } from '../../../../shared/protocol/errors.js';
import type { Request } from '../../../../shared/protocol/requests.js';
import { type Member, memberById, queueAlert, type Room } from '../room.js';
import { isHost } from '../seats/host.js';
import { distinctName, setAppearance } from '../seats/identity.js';
import { ownerOf } from '../seats/sofa.js';
import { hostPlayer, makeUpNames, registered } from './classroom.js';
import { isSilenced } from './silence.js';
import { MOST_REMEMBERED } from './state.js';

export type ModerationRequest = Extract<Request, { type: 'classroom' | 'silence' | 'rename' }>;

function setClassroom(room: Room, isOn: boolean): void {
  if (room.isClassroomServer) throw new Refusal('not-now');
  if (isOn === (room.isClassroom === true)) return;
  room.isClassroom = isOn;
  room.chat = [];
  makeUpNames(room);
  for (const member of room.members) queueAlert(member, isOn ? 'class-on' : 'class-off');
}

/** A deputy may silence someone too, but cannot lift the host's silence. */
function silence(room: Room, by: Member, target: Member, silenced: boolean): void {
  const player = ownerOf(target);
  if (player === by.player || player === hostPlayer(room)) throw new Refusal('is-host');
  if (silenced === isSilenced(room, target)) return;
  const { silences = [] } = room;
  const isByDeputy = !isHost(room, by);
  if (isByDeputy && silences.some((each) => each.player === player && !each.isByDeputy))
    throw new Refusal('not-host');
  const others = silences.filter((each) => each.player !== player);
  room.silences = silenced ? [...others, { player, isByDeputy }].slice(-MOST_REMEMBERED) : others;
  const ids = registered(room).flatMap((each) => (ownerOf(each) === player ? each.id : []));
  if (silenced) room.chat = room.chat.filter(({ from }) => !ids.includes(from.id));
  for (const member of room.members.filter(({ id }) => ids.includes(id)))
    queueAlert(member, silenced ? 'silenced' : 'unsilenced');
}

/** With no name, they have their own again, or in a class their made-up one. */
function rename(room: Room, by: Member, { id, player }: Member, wanted: string | null): void {
  const { givenNames = [], madeUpNames = {}, rivals } = room;
  const others = givenNames.filter((each) => each.player !== player);
  if (wanted === null && others.length === givenNames.length) return;
  const madeUp = Object.entries(madeUpNames).flatMap(([owner, name]) => (owner === id ? [] : { name }));
  const name = wanted && distinctName(wanted, [...others, ...madeUp, ...rivals]);
  room.givenNames = name ? [...others, { player, name, by: by.player }].slice(-MOST_REMEMBERED) : others;
  for (const member of room.members) {
    if (member.player === player) queueAlert(member, 'renamed');
    // Whoever had typed the same name makes way.
    else if (name && distinctName(name, [member]) !== name)
      setAppearance(room, member, member.wanted ?? member);
  }
}

/** A deputy is a guest, so they can neither type a name for others to read nor end a class. */
export function moderate(room: Room, by: Member, request: ModerationRequest): void {
  if (request.type === 'silence')
    return silence(room, by, memberById(room, request.member), request.silenced);
  if (!isHost(room, by)) throw new Refusal('not-host');
  if (request.type === 'classroom') setClassroom(room, request.isOn);
  else rename(room, by, memberById(room, request.member), request.name);
}
