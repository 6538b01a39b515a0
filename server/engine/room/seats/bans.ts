import type { Person } from '../../../../shared/race/entrants.js';
import type { Member, Room } from '../room.js';

const MAX_BANS = 1000;
/** Older ones come into the list as these are lifted. */
const BANS_LISTED = 50;

export function listedBans({ bans }: Room): Person[] {
  return bans.slice(-BANS_LISTED).map(({ id, name, look }) => ({ id, name, look }));
}

export function addBan(room: Room, { player, id, name, look }: Member, isByDeputy: boolean): void {
  room.bans = [...room.bans, { player, id, name, look, isByDeputy }].slice(-MAX_BANS);
}

export function liftBan(room: Room, id: string): void {
  room.bans = room.bans.filter((ban) => ban.id !== id);
}
