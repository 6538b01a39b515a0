import { formatOf } from '../../formats/index.js';
import { oneSlice } from '../../manager/frame-scheduler.js';
import type { RoomContext } from '../context.js';
import { nextLink } from '../lobby/playlist.js';
import type { Room } from '../room.js';
import { nextLevel } from './next-level.js';
import { checkedEntrants, startRace } from './round.js';

const lots = new WeakMap<Room['phase'], string>();

/** It is drawn once, so that a start whose level takes several turns comes out the same on each. */
function lotFor({ phase }: Room, context: RoomContext): string {
  const lot = lots.get(phase) ?? context.secret();
  lots.set(phase, lot);
  return lot;
}

/** A copy of the room, as its format sets it up for the next round. */
export function prepared(room: Room, context: RoomContext): Room {
  return { ...(formatOf(room).prepare?.(room, context, () => lotFor(room, context)) ?? room) };
}

/** Starts the race that `wanted` describes. The room takes on the plan only if someone is there to race, and its address may run that race. */
export function startPlanned(room: Room, wanted: Room, sameMaze: boolean, context: RoomContext): void {
  const planned = prepared(wanted, context);
  if (!sameMaze) planned.settings = { ...planned.settings, customMaze: nextLink(planned.playlist) };
  checkedEntrants(planned, context.nowMs());
  context.admitRace(planned);
  const course =
    (sameMaze ? planned.lastLevel : null) ?? nextLevel(room, planned, context, oneSlice(context.nowMs));
  startRace(Object.assign(room, planned), course, context);
}
