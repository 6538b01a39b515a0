import { Refusal } from '../../../../shared/protocol/errors.js';
import type { RoomContext } from '../context.js';
import { INTERVAL_MS, isIntervalOver, nextTwist, setIntervalEnd } from '../../formats/cup.js';
import { oneSlice } from '../../manager/frame-scheduler.js';
import { nextLevel, StillBuilding } from './next-level.js';
import { nextLink } from '../lobby/playlist.js';
import { isAway, queueAlert, type Room } from '../room.js';
import { checkedLineUp, startRace } from './round.js';

const lots = new WeakMap<Room['phase'], string>();

/** It is drawn once, so that a start whose level takes several turns keeps its twist. */
function lotFor({ phase }: Room, context: RoomContext): string {
  if (!lots.has(phase)) lots.set(phase, context.secret());
  return lots.get(phase)!;
}

/** Starts the race that `planned` describes. The room takes on the plan only if someone is there to race, and its address may run that race. */
export function startPlanned(room: Room, planned: Room, sameMaze: boolean, context: RoomContext): void {
  const twist = room.interval || room.twist ? nextTwist(planned, lotFor(room, context)) : null;
  // The last maze may not suit another twist.
  const lastLevel = twist === room.twist ? planned.lastLevel : null;
  const settings = sameMaze
    ? planned.settings
    : { ...planned.settings, customMaze: nextLink(planned.playlist) };
  const twisted = { ...planned, twist, lastLevel, settings };
  checkedLineUp(twisted, context.nowMs());
  context.admitRace(twisted);
  const course = (sameMaze ? lastLevel : null) ?? nextLevel(room, twisted, context, oneSlice(context.nowMs));
  startRace(Object.assign(room, twisted), course, context);
}

/** Starts a cup's next round when its time has come. True if the room's info changed. */
export function advanceCup(room: Room, context: RoomContext): boolean {
  if (!isIntervalOver(room, context.nowMs())) return false;
  // A cup does not play on to an empty room.
  if (room.members.every(isAway)) {
    setIntervalEnd(room, context.nowMs() + INTERVAL_MS);
    return true;
  }
  try {
    startPlanned(room, room, false, context);
  } catch (error) {
    if (error instanceof StillBuilding) return false;
    if (!(error instanceof Refusal)) throw error;
    setIntervalEnd(room, null);
    for (const member of room.members) queueAlert(member, 'cup-held');
  }
  return true;
}
