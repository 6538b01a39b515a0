import { Refusal } from '../../../../shared/protocol/errors.js';
import type { Hello } from '../../../../shared/protocol/requests.js';
import { isKept, isRegular } from '../group/group.js';
import type { Member, Room } from '../room.js';
import { isDeserted } from './programs.js';
import { checkSofa, isAtControls, isOnSofa, ownerOf, sofaPlayer } from './sofa.js';

/** A hello, with what stands for its profile and for the address that it came from. */
export interface Visitor extends Omit<Hello, 'profile'> {
  readonly player: string;
  /** Stands for the secret itself. Null if the database could not say whether that has been replaced. */
  readonly secretId: string | null;
  readonly address: string;
}

export function visitorOf(
  hello: Omit<Hello, 'profile'>,
  { player, secretId }: Pick<Visitor, 'player' | 'secretId'>,
  address: string,
): Visitor {
  return { ...hello, player: hello.sofa ? sofaPlayer(player, hello.sofa) : player, secretId, address };
}

export function checkNotBanned({ bans }: Room, { player }: Pick<Visitor, 'player'>): void {
  if (bans.some((each) => each.player === player)) throw new Refusal('banned');
}

/** For someone who has no seat. A code that lasts for months can be guessed for months, so only a regular gets into a kept room that is empty. */
export function checkAdmission(room: Room, player: string): void {
  checkNotBanned(room, { player });
  if (isOnSofa({ player })) checkSofa(room, { player });
  if (room.group && !isKept(room)) throw new Refusal('no-such-room');
  const isKnown = isRegular(room, player);
  const wasKicked = room.formerMembers.some((each) => each.player === player && each.wasKicked);
  const isWelcome = (isKnown && !wasKicked) || (isOnSofa({ player }) && isAtControls(room, { player }));
  if (room.locked && !isWelcome) throw new Refusal('room-locked');
  if (!isKnown && isKept(room) && isDeserted(room)) throw new Refusal('nobody-here');
}

/** A seat in a kept room carries its player's rights and record, so its token is no use to another profile. */
export function isAnothersSeat(room: Room, member: Member, { player, secretId }: Visitor): boolean {
  return isKept(room) && secretId !== null && member.player !== player;
}

/** The visitor's other seats that were taken with an earlier secret, and so perhaps by somebody else. */
export function seatsOfOldSecrets({ members }: Room, visitor: Visitor): Member[] {
  const [{ secretId, seat }, owner] = [visitor, ownerOf(visitor)];
  if (secretId === null) return [];
  return members.filter(
    (member) => ownerOf(member) === owner && (member.secretId ?? owner) !== secretId && member.seat !== seat,
  );
}
