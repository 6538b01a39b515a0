import { Refusal } from '../../../../shared/protocol/errors.js';
import { COMMIT_TICKS, COUNTDOWN_MS, LATE_TICKS } from '../../../../shared/race/timing.js';
import type { RoomContext } from '../context.js';
import { controllerId, isAway, type Member, type RacePhase, type Room, soleRacer } from '../room.js';
import { pauseOwnRace } from './alone.js';
import { beginLessonIfDue } from './lesson.js';
import { nowTick } from './round.js';
import { goOnAt, pauseForPlayer } from './stop-and-go.js';

// Whoever has the controls can pause any race. Its stop is on the fuse, so every screen knows the tick beforehand.

/** For someone alone: long enough to find one's racer again, and too short to plan in. */
const UNPAUSE_ALONE_MS = 1500;

/** A class may shut its laptops for a pause, so seats are kept this many times as long. */
const PAUSED_SEAT_FACTOR = 4;

/** The most of an absence that counts once a pause is over. It is enough for a deputy to keep the controls. */
const ABSENCE_AFTER_PAUSE_MS = 60_000;

function raceToPause(room: Room, member: Member): RacePhase {
  if (member.id !== controllerId(room) && member !== soleRacer(room)) throw new Refusal('not-host');
  if (room.phase.name !== 'race') throw new Refusal('not-now');
  return room.phase;
}

function pauseForEveryone(room: Room, phase: RacePhase, context: RoomContext): void {
  const stop = nowTick(phase, context) - LATE_TICKS + COMMIT_TICKS;
  // Early in a countdown, every screen will hear of it before anybody has moved.
  if (phase.isPaused || stop <= phase.goTick) pauseForPlayer(room, phase);
  else phase.pausesAt = Math.max(stop, phase.race.state.tick);
}

/** `stamp` is the tick on the member's screen, which counts only if they race alone. */
export function pauseRace(room: Room, member: Member, stamp: number, context: RoomContext): void {
  const phase = raceToPause(room, member);
  if (phase.pausesAt !== undefined) return;
  pauseOwnRace(room, member, stamp, context);
  if (room.phase === phase && phase.pausedAt === undefined && member.id === controllerId(room))
    pauseForEveryone(room, phase, context);
}

/** A stop that is on its way cannot be called off, since some screens may have reached it. */
export function unpauseRace(room: Room, member: Member, context: RoomContext): void {
  const phase = raceToPause(room, member);
  if (phase.pausedAt === undefined) return;
  const [nowMs, { hasLesson }] = [context.nowMs(), phase];
  const isBrief = member === soleRacer(room) && phase.pausedAt > 0;
  goOnAt(phase, nowMs + (isBrief ? UNPAUSE_ALONE_MS : COUNTDOWN_MS), null);
  if (hasLesson) beginLessonIfDue(room, phase, nowMs);
  for (const absent of room.members.filter(isAway))
    absent.awaySinceMs = Math.max(absent.awaySinceMs, nowMs - ABSENCE_AFTER_PAUSE_MS);
  context.feed.sendNewRace(phase);
}

/** How long a seat waits for someone who is away. */
export function seatKeptMs({ phase, isSolo }: Room, { limits }: RoomContext): number {
  const isHeld = !isSolo && phase.name === 'race' && phase.pausedAt !== undefined;
  return limits.seatSeconds * 1000 * (isHeld ? PAUSED_SEAT_FACTOR : 1);
}
