import { keptFor } from '../../../../shared/base/lists.js';
import type { Group, Identity, Room } from '../room.js';
import { madeUpName } from './made-up-names.js';
import type { Moderation } from './state.js';

/** As much of a room as says who is in it. A kept room that is closed has this much too. */
export interface Register extends Moderation, Pick<Room, 'hostId' | 'bans' | 'isClassroomServer'> {
  readonly group: Pick<Group, 'regulars' | 'cups'> | null;
  readonly members?: readonly Identity[];
  readonly formerMembers?: readonly Identity[];
}

export function isClassroom(room: Register): boolean {
  return room.isClassroom === true || room.isClassroomServer === true;
}

/** Everyone whose profile the room knows, once each, in the order in which they first came. */
export function registered({ members = [], formerMembers = [], group, bans }: Register): Identity[] {
  const people = [...members, ...formerMembers, ...(group?.regulars ?? []), ...bans];
  return [...new Map(people.map((person) => [person.id, person])).values()].toSorted(
    (a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)),
  );
}

export function hostPlayer({ members = [], group, hostId }: Register): string | undefined {
  return [...members, ...(group?.regulars ?? [])].find(({ id }) => id === hostId)?.player;
}

/** A class sees only what its present host typed. Text from before authors were noted may be anyone's. */
export function mayShowTextBy(room: Register, author: string | undefined): boolean {
  return !isClassroom(room) || (author !== undefined && author === hostPlayer(room));
}

/** Whether the room may lead people to a replay or a cup's page. A classroom server masks them all as it serves them. */
export function mayLinkTo(room: Register, stored: { readonly isOfClass?: boolean }): boolean {
  return !room.isClassroom || room.isClassroomServer === true || stored.isOfClass === true;
}

/** The made-up names of those whom the room still knows or shows. */
export function madeUpNamesInUse(room: Register): Record<string, string> {
  const people = [...registered(room), ...(room.group?.cups.flatMap(({ champions }) => champions) ?? [])];
  const ids = new Set(people.map(({ id }) => id));
  return keptFor(room.madeUpNames ?? {}, (id) => ids.has(id));
}

/** In a class, gives a made-up name to whoever has none. It follows from their profile, so it is mostly the same in every room. */
export function makeUpNames(room: Register): void {
  if (!isClassroom(room)) return;
  const names = madeUpNamesInUse(room);
  const taken = new Set([...Object.values(names), ...(room.givenNames ?? []).map(({ name }) => name)]);
  for (const { id, player } of registered(room)) taken.add((names[id] ??= madeUpName(player, taken)));
  room.madeUpNames = names;
}

/** For a room that this process takes on. The server's flag is not the room's, so it ends when the server no longer has it. */
export function followServer(room: Room, isClassroomServer: boolean): void {
  if (isClassroomServer) room.isClassroomServer = true;
  else delete room.isClassroomServer;
  makeUpNames(room);
}
