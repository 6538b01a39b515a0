import { RELEASE } from '../../shared/race/commands.js';
import { TICK_MS } from '../../shared/race/rules.js';
import type { RoomContext } from './context.js';
import { INTERVAL_MS, setIntervalEnd } from './cup.js';
import type { Room } from './room.js';
import { actFor } from './round.js';

/** Long enough for everyone to reconnect after the first of them has. */
export const RESUME_COUNTDOWN_MS = 5000;

/** The break is not their doing, so their absence counts from the end of the countdown. */
function excuseAbsences(room: Room, nowMs: number): void {
  for (const member of room.members) member.awaySinceMs = nowMs + RESUME_COUNTDOWN_MS;
}

/** After a break in the server's running: everyone is away until they reconnect, and a race waits for them. */
export function pause(room: Room, context: RoomContext): void {
  room.openedAtMs = context.nowMs();
  excuseAbsences(room, context.nowMs());
  if (room.phase.name === 'race') room.phase.isPaused = true;
  if (room.interval?.endsAtMs) setIntervalEnd(room, context.nowMs() + INTERVAL_MS);
  for (const member of room.members) {
    member.connection = null;
    actFor(room, member, RELEASE, context);
  }
}

/** Counts down to the tick at which the race stopped. */
export function resumeIfPaused(room: Room, nowMs: number): void {
  const { phase } = room;
  if (phase.name !== 'race' || !phase.isPaused || phase.pausedAt !== undefined) return;
  phase.isPaused = false;
  phase.goTick = phase.race.state.tick;
  phase.startsAtMs = nowMs + RESUME_COUNTDOWN_MS - phase.goTick * TICK_MS;
  phase.interruption = 'paused';
  excuseAbsences(room, nowMs);
}
