import { RELEASE } from '../../../../shared/race/commands.js';
import { BREAK_MS } from '../../formats/format.js';
import { formatOf } from '../../formats/index.js';
import type { RoomContext } from '../context.js';
import { type Member, numberIfRunning, type Room, soleRacer } from '../room.js';
import { markScreenAway } from '../seats/screens.js';
import { actFor } from './round.js';
import { goOnAt, pauseForPlayer } from './stop-and-go.js';

/** Long enough for everyone to reconnect after the first of them has. */
export const RESUME_COUNTDOWN_MS = 5000;

/** Whether losing this member's connection pauses the race. */
export function pausesWithout(room: Room, member: Member): boolean {
  return formatOf(room).allows.freePause && member === soleRacer(room) && member.id === room.hostId;
}

/** The outage is not their doing, so their absence counts from the end of the countdown. Whoever had gone before it is no less gone. */
function excuseAbsences(room: Room, nowMs: number): void {
  for (const member of room.members)
    member.awaySinceMs = nowMs - (member.missedForMs ?? -RESUME_COUNTDOWN_MS);
}

/** After an outage: everyone is away until they reconnect, and a race waits for them. */
export function pause(room: Room, context: RoomContext): void {
  room.openedAtMs = context.nowMs();
  excuseAbsences(room, context.nowMs());
  const { phase } = room;
  if (phase.name === 'race') {
    phase.isPaused = true;
    // A tab reconnects by itself, perhaps long after its player has looked away.
    const waits = room.members.some(
      (member) => pausesWithout(room, member) && numberIfRunning(phase, member) !== null,
    );
    if (waits || phase.pausesAt !== undefined) pauseForPlayer(room, phase);
  }
  if (phase.name === 'results' && phase.nextAtMs) phase.nextAtMs = context.nowMs() + BREAK_MS;
  for (const member of room.members) {
    member.connection = null;
    actFor(room, member, RELEASE, context);
  }
  for (const screen of room.screens) markScreenAway(screen, context.nowMs());
}

/** For someone who is back after an outage. A player's own pause stays, and so does that of a race for somebody else alone. */
export function resumeIfPaused(room: Room, member: Member, nowMs: number): void {
  const { phase } = room;
  if (phase.name !== 'race' || !phase.isPaused || phase.pausedAt !== undefined) return;
  if ((soleRacer(room) ?? member) !== member) return;
  const isRerun = phase.interruption === 'restarted' && phase.race.state.tick === 0;
  goOnAt(phase, nowMs + RESUME_COUNTDOWN_MS, isRerun ? 'restarted' : 'paused');
  excuseAbsences(room, nowMs);
}
