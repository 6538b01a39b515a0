import { minBy } from '../../../../shared/base/lists.js';
import { Refusal } from '../../../../shared/protocol/errors.js';
import { enrol, isKept, regularsOf } from '../group/group.js';
import { isAway, isExcused, isLongAway, type Member, type Room } from '../room.js';
import { isOnSofa } from './sofa.js';

const LEND_CONTROLS_AFTER_MS = 30_000;

function hasMenus(member: Member): boolean {
  return !isOnSofa(member) && !member.isProgram;
}

/** Someone connected before someone away, then a racer before a spectator, then whoever came first. */
function successor(members: readonly Member[]): Member | undefined {
  return minBy(
    members.filter(hasMenus),
    (member) => (isAway(member) ? 2 : 0) + (member.role === 'racer' ? 0 : 1),
  );
}

/** In a kept room, every tab of the host's profile is, or closing the first would leave the host without their rights. */
export function isHost(room: Room, { id, player }: Member): boolean {
  return (
    id === room.hostId || regularsOf(room).some((each) => each.id === room.hostId && each.player === player)
  );
}

/** Keeps exactly one member at the controls. True if that is now someone else. A kept room stays its host's when they leave. */
export function assignHost(room: Room, nowMs: number): boolean {
  const { members } = room;
  const host =
    members.find(({ id }) => id === room.hostId) ?? (isKept(room) ? undefined : successor(members));
  const lends = !host || isLongAway(host, nowMs, LEND_CONTROLS_AFTER_MS);
  const current = members.find(
    (member) => member.id === room.deputyId && (!isAway(member) || isExcused(member, nowMs)),
  );
  const candidates = host ? members.filter((member) => !isAway(member)) : members;
  const otherTab = (): Member | undefined =>
    members.find((member) => !isAway(member) && isHost(room, member));
  const deputy = lends ? (otherTab() ?? current ?? successor(candidates)) : undefined;
  const [hostId, deputyId] = [host?.id ?? (isKept(room) ? room.hostId : null), deputy?.id ?? null];
  const hasChanged = hostId !== room.hostId || deputyId !== room.deputyId;
  room.hostId = hostId;
  room.deputyId = deputyId;
  return hasChanged;
}

export function promote(room: Room, member: Member, nowMs: number): void {
  if (!hasMenus(member)) throw new Refusal('not-now');
  room.hostId = member.id;
  room.deputyId = null;
  if (isKept(room)) enrol(room, member);
  assignHost(room, nowMs);
}
