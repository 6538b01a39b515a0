import { Refusal } from '../../../../shared/protocol/errors.js';
import type { MemberInfo } from '../../../../shared/protocol/messages.js';
import { controllerId, type Member, queueAlert, type Room } from '../room.js';

// Someone who shares another's screen is a member like any other. They have no profile, so their player is the owner's with a number.

type Someone = Pick<Member, 'player'>;

export function sofaPlayer(owner: string, number: number): string {
  return `${owner}/${number}`;
}

/** The player whose browser it is. */
export function ownerOf({ player }: Someone): string {
  return player.split('/')[0]!;
}

export function isOnSofa(someone: Someone): boolean {
  return ownerOf(someone) !== someone.player;
}

export function hasSharedScreen({ members }: Room): boolean {
  return members.some(isOnSofa);
}

function ownersSeat({ members }: Room, someone: Someone): Member | undefined {
  return members.find(({ player }) => player === ownerOf(someone));
}

export function sofaInfo(room: Room, member: Someone): MemberInfo['sofa'] {
  const owner = isOnSofa(member) ? ownersSeat(room, member) : undefined;
  return owner && { ownerId: owner.firstId ?? owner.id, number: Number(member.player.split('/')[1]) };
}

export function onOwnSofa({ members }: Room, { player }: Member, id: string): Member {
  const member = members.find((each) => each.id === id && isOnSofa(each) && ownerOf(each) === player);
  if (!member) throw new Refusal('no-such-member');
  return member;
}

/** Those who have no screen once this member has gone. */
export function strandedBy(room: Room, { player }: Member): Member[] {
  return room.members.filter((other) => ownerOf(other) === player && !ownersSeat(room, other));
}

/** Whether it is the browser at the controls, which a lock does not keep out of its own room. */
export function isAtControls(room: Room, someone: Someone): boolean {
  return room.members.some(({ id, player }) => id === controllerId(room) && player === ownerOf(someone));
}

/** After an outage they may be back before the screen's owner is, and then try again. */
export function checkSofa(room: Room, someone: Someone): void {
  if (room.isSolo) throw new Refusal('not-now');
  if (!ownersSeat(room, someone)) throw new Refusal('nobody-here');
}

/** One screen cannot hide from each of its players what the others see. */
export function liftFog(room: Room): void {
  if (!room.settings.fog) return;
  room.settings = { ...room.settings, fog: false };
  for (const member of room.members) queueAlert(member, 'fog-lifted');
}
