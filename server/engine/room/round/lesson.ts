import { racerNumber } from '../../../../shared/race/entrants.js';
import { COUNTDOWN_MS } from '../../../../shared/race/timing.js';
import type { RoomContext } from '../context.js';
import { isAway, type RacePhase, type Room } from '../room.js';

// A mode that is new to a racer is explained before the countdown, for as long as they are reading.

const LONGEST_LESSON_MS = 15_000;

function hasReaders({ members }: Room, { race, entrants }: RacePhase): boolean {
  return members.some(
    (member) =>
      member.newTo?.includes(race.mode) && !isAway(member) && racerNumber(entrants, member.id) !== null,
  );
}

/** For a race that has not been sent to anyone yet. */
export function beginLessonIfDue(room: Room, phase: RacePhase, nowMs: number): void {
  if (!hasReaders(room, phase)) return;
  phase.hasLesson = true;
  phase.startsAtMs = nowMs + LONGEST_LESSON_MS + COUNTDOWN_MS;
}

/** True if the countdown has now begun. */
export function endLessonIfDue(room: Room, phase: RacePhase, context: RoomContext): boolean {
  const soonestMs = context.nowMs() + COUNTDOWN_MS;
  if (!phase.hasLesson || (soonestMs < phase.startsAtMs && hasReaders(room, phase))) return false;
  phase.hasLesson = false;
  phase.startsAtMs = soonestMs;
  context.feed.sendNewRace(phase);
  return true;
}
