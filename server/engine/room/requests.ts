import { Refusal } from '../../../shared/protocol/errors.js';
import { isStale } from '../../../shared/protocol/intent.js';
import type { Request } from '../../../shared/protocol/requests.js';
import { helpsIn } from '../../../shared/race/helps.js';
import { askFormat } from '../formats/index.js';
import { chat, emote } from './chat.js';
import type { RoomContext } from './context.js';
import { handleGroupRequest } from './group/requests.js';
import { handleHostRequest } from './host-requests.js';
import type { Listener, Member, Room } from './room.js';
import { shortenBreak } from './round/break.js';
import { setPace } from './round/helps.js';
import { pauseRace, unpauseRace } from './round/host-pause.js';
import { actFor } from './round/round.js';
import { follow } from './round/watching.js';
import { setAppearance } from './seats/identity.js';
import { setRole } from './seats/places.js';
import { remove } from './seats/roster.js';
import { onOwnSofa } from './seats/sofa.js';

/** All that a big screen may ask for. */
export function keepInStep(listener: Listener, request: Request, { feed, nowMs }: RoomContext): void {
  if (request.type === 'resync') feed.sendCurrentState(listener);
  else if (request.type === 'ping')
    feed.send([listener], { type: 'pong', sentMs: request.sentMs, serverMs: Math.round(nowMs()) });
  else throw new Refusal('not-now');
}

/** Carries out a request that has passed its schema, or throws a `Refusal`. */
export function handleRequest(room: Room, member: Member, request: Request, context: RoomContext): void {
  if (isStale(request, room)) return;
  const { feed } = context;
  switch (request.type) {
    case 'act':
      if (!actFor(room, member, request.action, context, request.tick)) throw new Refusal('not-racing');
      return;
    case 'ping':
    case 'resync':
      return keepInStep(member, request, context);
    case 'pause':
      return pauseRace(room, member, request.tick, context);
    case 'unpause':
      return unpauseRace(room, member, context);
    case 'leave':
      return remove(room, member, 'left', context);
    case 'sofa-leave':
      return remove(room, onOwnSofa(room, member, request.member), 'left', context);
    case 'role':
      return setRole(room, member, request.role, context);
    case 'follow':
      return follow(room, member, request.racer, feed);
    case 'vote':
      askFormat(room, member, request);
      shortenBreak(room, context.nowMs());
      return;
    case 'chat':
      return chat(room, member, request.text, context);
    case 'emote':
      return emote(room, member, request.emote, context);
    case 'ready':
      member.ready = request.ready && member.role === 'racer' && room.phase.name !== 'race';
      return;
    case 'new-to':
      member.newTo = request.modes;
      return;
    case 'helps':
      member.helps = helpsIn(request, false);
      return;
    case 'pace':
      return setPace(room, member, request.relaxed);
    case 'appearance':
      return setAppearance(room, member, request);
    case 'group':
      return handleGroupRequest(room, member, request, context);
    default:
      return handleHostRequest(room, member, request, context);
  }
}
