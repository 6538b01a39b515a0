import type { GroupInfo, PastCup } from '../../../../shared/protocol/group.js';
import type { Entrant, Person } from '../../../../shared/race/entrants.js';
import { mayLinkTo, mayShowTextBy } from '../moderation/classroom.js';
import type { Group, Member, Regular, Room } from '../room.js';
import { ownerOf, sofaInfo } from '../seats/sofa.js';

// A friends' room has a group from its first finished race, and is kept for as long as that has a regular.

const MAX_REGULARS = 100;

export function regularsOf({ group }: Room): readonly Regular[] {
  return group?.regulars ?? [];
}

export function isKept(room: Room): boolean {
  return regularsOf(room).length > 0;
}

export function isRegular(room: Room, player: string): boolean {
  return regularsOf(room).some((regular) => regular.player === player);
}

function isBanned(bans: Room['bans'], regular: Regular): boolean {
  return bans.some(({ player }) => player === ownerOf(regular));
}

/** Someone who is banned keeps their record unseen, since a ban can be lifted. So do those on their sofa. */
export function listedRegulars({
  group,
  bans,
}: Pick<Room, 'bans'> & { group: Pick<Group, 'regulars'> | null }): Regular[] {
  return group?.regulars.filter((regular) => !isBanned(bans, regular)) ?? [];
}

export function listedCups({
  group,
  bans,
}: Pick<Room, 'bans'> & { group: Pick<Group, 'cups' | 'regulars'> }): PastCup[] {
  const hidden = [...bans, ...group.regulars.filter((regular) => isBanned(bans, regular))];
  const isShown = ({ id }: Person): boolean => !hidden.some((each) => each.id === id);
  return group.cups.map((cup) => ({ ...cup, champions: cup.champions.filter(isShown) }));
}

export function changeGroup(room: Room, changes: Partial<Group>): void {
  room.group &&= { ...room.group, ...changes };
}

export function changeChampions(room: Room, change: (champions: readonly Entrant[]) => Entrant[]): void {
  changeGroup(room, { cups: room.group?.cups.map((cup) => ({ ...cup, champions: change(cup.champions) })) });
}

/** A full group takes in nobody but its host. */
export function enrol(room: Room, { id, player, firstId, name, look }: Member): void {
  const regulars = regularsOf(room);
  if (regulars.some((each) => each.id === id) || (regulars.length >= MAX_REGULARS && id !== room.hostId))
    return;
  changeGroup(room, {
    regulars: [...regulars, { id, player, firstId, name, look, cupsWon: 0, roundsWon: 0 }],
  });
}

export function groupInfo(room: Room): GroupInfo | null {
  if (!room.group || !isKept(room)) return null;
  const { group, bans } = room;
  const name = mayShowTextBy(room, group.namedBy) ? group.name : null;
  const cups = listedCups({ group, bans }).map((cup) => (mayLinkTo(room, cup) ? cup : { ...cup, id: null }));
  const regulars = listedRegulars(room).map(({ player, ...info }) => ({
    ...info,
    sofa: sofaInfo(room, { player }),
  }));
  return { name, hostId: room.hostId, regulars, cups, isRefused: group.isRefused };
}
