import type { Person } from '../../../../shared/race/entrants.js';
import type { Member, Room } from '../room.js';

const MAX_BANS = 1000;
/** Older ones come into the list as these are lifted. */
const BANS_LISTED = 50;

type Ban = NonNullable<Room['bannedPeople']>[number];

/** Of a ban from an older checkpoint, only the id is sure to be known. */
function banOf({ bannedPeople, formerMembers, scores }: Room, profile: string): Ban | [] {
  const ban = bannedPeople?.find((each) => each.profile === profile);
  if (ban) return ban;
  const id = formerMembers.find((each) => each.profile === profile)?.id;
  const { name = '?', look = { shape: 0, colour: 0 } } = scores.find((each) => each.id === id) ?? {};
  return id === undefined ? [] : { profile, id, name, look };
}

function latestBans(room: Room): Ban[] {
  return room.bannedProfiles.slice(-BANS_LISTED).flatMap((profile) => banOf(room, profile));
}

export function listedBans(room: Room): Person[] {
  return latestBans(room).map(({ id, name, look }) => ({ id, name, look }));
}

export function addBan(room: Room, { profile, id, name, look }: Member): void {
  room.bannedProfiles = [...room.bannedProfiles, profile].slice(-MAX_BANS);
  room.bannedPeople = [...(room.bannedPeople ?? []), { profile, id, name, look }].slice(-MAX_BANS);
}

export function liftBan(room: Room, id: string): void {
  const lifted = latestBans(room).find((ban) => ban.id === id)?.profile;
  room.bannedProfiles = room.bannedProfiles.filter((profile) => profile !== lifted);
  room.bannedPeople &&= room.bannedPeople.filter(({ profile }) => profile !== lifted);
}
