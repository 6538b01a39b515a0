import { Refusal } from '../../../shared/protocol/errors.js';
import type { Request } from '../../../shared/protocol/requests.js';
import { formatOf } from '../formats/index.js';
import type { RoomContext } from './context.js';
import { isKept, isRegular } from './group/group.js';
import { changeSettings, type SettingsRequest } from './lobby/settings.js';
import { moderate, type ModerationRequest } from './moderation/requests.js';
import {
  alertGuests,
  controllerId,
  enterPhase,
  type FormatState,
  type Member,
  memberById,
  type Room,
} from './room.js';
import { countIfFinished } from './round/alone.js';
import { holdBreak } from './round/break.js';
import { endGrace } from './round/round.js';
import { startPlanned } from './round/starting.js';
import { liftBan } from './seats/bans.js';
import { isHost, promote } from './seats/host.js';
import { ban, remove } from './seats/roster.js';
import { removeScreens } from './seats/screens.js';

type StartRequest = Extract<Request, { type: 'start' }>;
type HostRequest =
  | SettingsRequest
  | StartRequest
  | ModerationRequest
  | Extract<
      Request,
      {
        type:
          | 'hold'
          | 'lobby'
          | 'end-grace'
          | 'lock'
          | 'allow-programs'
          | 'kick'
          | 'unban'
          | 'promote'
          | 'hide-code'
          | 'remove-screen';
      }
    >;

function afterAbort(room: Room): FormatState {
  return formatOf(room).afterAbort?.(room.format) ?? room.format;
}

function start(room: Room, host: Member, { sameMaze, stage }: StartRequest, context: RoomContext): void {
  countIfFinished(room, host, context);
  const isRestart = room.phase.name === 'race';
  const wanted = stage === undefined ? room : formatOf(room).goTo?.(room, stage);
  if (!wanted) throw new Refusal('not-now');
  startPlanned(room, isRestart ? { ...wanted, format: afterAbort(wanted) } : wanted, sameMaze, context);
  if (isRestart) alertGuests(room, 'restarted');
}

function backToLobby(room: Room): void {
  if (!formatOf(room).allows.settings) throw new Refusal('not-now');
  if (room.phase.name === 'race') {
    alertGuests(room, 'aborted');
    room.format = afterAbort(room);
  }
  // In the lobby its settings can change, so a solo room becomes one like any other.
  room.isSolo = false;
  enterPhase(room, { name: 'lobby' });
}

function kick(room: Room, by: Member, target: Member, isBan: boolean, context: RoomContext): void {
  if (target === by || target.id === room.hostId) throw new Refusal('is-host');
  // A ban would put them out of the group, which is not for a deputy to do.
  if (isBan && !isHost(room, by) && isRegular(room, target.player)) throw new Refusal('not-host');
  if (isBan) ban(room, by, target, context);
  else remove(room, target, 'kicked', context);
}

/** A kept room's bans last for months, so a deputy cannot undo the host's. */
function unban(room: Room, by: Member, id: string): void {
  const isHosts = room.bans.some((each) => each.id === id && !each.isByDeputy);
  if (isHosts && isKept(room) && !isHost(room, by)) throw new Refusal('not-host');
  liftBan(room, id);
}

/** A deputy may turn programs away, but cannot let them back in. */
function allowPrograms(room: Room, by: Member, allowed: boolean, context: RoomContext): void {
  if (allowed && !isHost(room, by)) throw new Refusal('not-host');
  room.refusesPrograms = !allowed;
  for (const member of room.members)
    if (member.isProgram && !allowed) remove(room, member, 'no-programs', context);
}

export function handleHostRequest(
  room: Room,
  host: Member,
  request: HostRequest,
  context: RoomContext,
): void {
  if (host.id !== controllerId(room)) throw new Refusal('not-host');
  switch (request.type) {
    case 'start':
      return start(room, host, request, context);
    case 'hold':
      return holdBreak(room, request.held, context.nowMs());
    case 'end-grace':
      return endGrace(room, context);
    case 'lobby':
      return backToLobby(room);
    case 'kick':
      return kick(room, host, memberById(room, request.member), request.ban, context);
    case 'unban':
      return unban(room, host, request.member);
    case 'promote':
      // The controls are only lent to a deputy, who cannot give the role away.
      if (!isHost(room, host)) throw new Refusal('not-host');
      return promote(room, memberById(room, request.member), context.nowMs());
    case 'lock':
      room.locked = request.locked;
      return;
    case 'allow-programs':
      return allowPrograms(room, host, request.allowed, context);
    case 'classroom':
    case 'silence':
    case 'rename':
      return moderate(room, host, request);
    case 'hide-code':
      room.hidesCode = request.hidden;
      return;
    case 'remove-screen':
      return removeScreens(room, ({ id }) => id === request.screen, 'kicked', context);
    default:
      return changeSettings(room, host, request, context.nowMs());
  }
}
