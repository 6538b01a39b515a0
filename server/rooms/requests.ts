import { Refusal } from '../../shared/protocol/errors.js';
import { racerNumber } from '../../shared/protocol/messages.js';
import type { Request } from '../../shared/protocol/requests.js';
import type { Settings } from '../../shared/protocol/settings.js';
import { isRunning } from '../../shared/race/state.js';
import { racerOf } from '../race/race.js';
import { sendCurrentState, sendSnapshots } from './feed.js';
import { distinctLook, distinctName } from './identity.js';
import { customLevel } from './lineup.js';
import { actFor, endGrace, startRace } from './match.js';
import { controllerId, type Member, type Room, type RoomContext, sendTo } from './room.js';
import { ban, enforceCap, promote, remove, setRole } from './roster.js';
import { openMatchIfDue } from './scoring.js';
import { chargeForRace } from './workload.js';

const CHAT_LINES_KEPT = 30;

type HostRequest = Extract<
  Request,
  { type: 'configure' | 'start' | 'lobby' | 'end-grace' | 'lock' | 'kick' | 'promote' }
>;

export function changedSettings(settings: Settings, change: Partial<Settings>): Settings {
  if (typeof change.customMaze === 'string') customLevel(change.customMaze);
  return { ...settings, ...change };
}

function configure(room: Room, change: Partial<Settings>, context: RoomContext): void {
  if (room.phase.name === 'race' || room.daily !== null) throw new Refusal('not-now');
  const settings = changedSettings(room.settings, change);
  // Raising the number of rounds must not reopen a match that has had its podium.
  if (settings.rounds !== room.settings.rounds) openMatchIfDue(room);
  // A retry is charged by the settings, so it must not bring back a maze that they no longer name.
  room.lastLevel = settings.customMaze === room.settings.customMaze ? room.lastLevel : null;
  room.settings = settings;
  enforceCap(room, context);
}

function findMember(room: Room, id: string): Member {
  const member = room.members.find((each) => each.id === id);
  if (!member) throw new Refusal('no-such-member');
  return member;
}

function kick(room: Room, by: Member, target: Member, forGood: boolean, context: RoomContext): void {
  if (target === by || target.id === room.hostId) throw new Refusal('not-now', 'The host cannot be removed.');
  if (forGood) ban(room, by, target, context);
  else remove(room, target, 'kicked', context);
}

function handleHostRequest(room: Room, host: Member, request: HostRequest, context: RoomContext): void {
  if (host.id !== controllerId(room)) throw new Refusal('not-host');
  room.changed = true;
  switch (request.type) {
    case 'configure':
      return configure(room, request.settings, context);
    case 'start':
      chargeForRace(room, context);
      return startRace(room, request.sameMaze, context);
    case 'end-grace':
      return endGrace(room, context);
    case 'kick':
      return kick(room, host, findMember(room, request.member), request.ban, context);
    case 'promote':
      // The controls are only lent to a stand-in, who cannot give the role away.
      if (host.id !== room.hostId) throw new Refusal('not-host');
      return promote(room, findMember(room, request.member), context);
    case 'lobby':
      room.phase = { name: 'lobby' };
      return;
    case 'lock':
      room.locked = request.locked;
  }
}

/** Only fog needs the server for this. Without it, every client already has the whole board. */
function follow(room: Room, member: Member, racer: number, context: RoomContext): void {
  const { phase } = room;
  if (phase.name !== 'race' || !room.settings.watchInFog || racer >= phase.entrants.length)
    throw new Refusal('not-now');
  const own = racerNumber(phase.entrants, member.id);
  if (own !== null && isRunning(racerOf(phase.race, own))) throw new Refusal('not-now');
  member.following = racer;
  sendSnapshots(room, phase, [member], context);
}

function chat(room: Room, { id, name, look }: Member, text: string, context: RoomContext): void {
  const line = { from: { id, name, look }, text };
  room.chat = [...room.chat, line].slice(-CHAT_LINES_KEPT);
  sendTo(room.members, { type: 'chat', line }, context);
}

/** Carries out a request that has passed its schema, or throws a `Refusal`. */
export function handleRequest(room: Room, member: Member, request: Request, context: RoomContext): void {
  switch (request.type) {
    case 'act':
      if (!actFor(room, member, request.action, context, request.tick)) throw new Refusal('not-racing');
      return;
    case 'ping':
      return sendTo(
        [member],
        { type: 'pong', sentMs: request.sentMs, serverMs: Math.round(context.nowMs()) },
        context,
      );
    case 'resync':
      return sendCurrentState(room, member, context);
    case 'leave':
      return remove(room, member, 'left', context);
    case 'role':
      return setRole(room, member, request.role, context);
    case 'follow':
      return follow(room, member, request.racer, context);
    case 'chat':
      return chat(room, member, request.text, context);
    case 'emote':
      return sendTo(room.members, { type: 'emote', from: member.id, emote: request.emote }, context);
    case 'ready':
      member.ready = request.ready;
      room.changed = true;
      return;
    case 'appearance': {
      const others = room.members.filter((other) => other !== member);
      member.name = distinctName(request.name, others);
      member.look = distinctLook(request.look, others);
      room.changed = true;
      return;
    }
    default:
      return handleHostRequest(room, member, request, context);
  }
}
