import { Refusal } from '../../../../shared/protocol/errors.js';
import { BREAK_MS } from '../../formats/format.js';
import { formatOf } from '../../formats/index.js';
import type { RoomContext } from '../context.js';
import { queueAlert, type Room } from '../room.js';
import { isDeserted } from '../seats/programs.js';
import { StillBuilding } from './next-level.js';
import { startPlanned } from './starting.js';

// Some formats have a break on the results, after which the next round starts by itself.

/** What is left of a break that has nothing more to wait for. */
const SHORT_BREAK_MS = 5000;

export function holdBreak({ phase }: Room, held: boolean, nowMs: number): void {
  if (phase.name !== 'results' || phase.nextAtMs === undefined) throw new Refusal('not-now');
  phase.nextAtMs = held ? null : (phase.nextAtMs ?? nowMs + SHORT_BREAK_MS);
}

/** True if it has cut the wait. */
export function shortenBreak(room: Room, nowMs: number): boolean {
  const { phase } = room;
  if (phase.name !== 'results' || (phase.nextAtMs ?? 0) <= nowMs + SHORT_BREAK_MS) return false;
  if (!formatOf(room).isReady?.(room, nowMs)) return false;
  phase.nextAtMs = nowMs + SHORT_BREAK_MS;
  return true;
}

/** Starts the next round when its time has come. True if the room's info changed. */
export function advanceBreak(room: Room, context: RoomContext): boolean {
  const { phase, members } = room;
  if (phase.name !== 'results' || context.nowMs() < (phase.nextAtMs ?? Infinity))
    return shortenBreak(room, context.nowMs());
  try {
    // Nothing plays on to an empty room.
    if (isDeserted(room)) phase.nextAtMs = context.nowMs() + BREAK_MS;
    else startPlanned(room, room, false, context);
  } catch (error) {
    if (error instanceof StillBuilding) return false;
    if (!(error instanceof Refusal)) throw error;
    phase.nextAtMs = null;
    for (const member of members) queueAlert(member, 'cup-held');
  }
  return true;
}
