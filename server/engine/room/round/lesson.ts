import { racerNumber } from '../../../../shared/race/entrants.js';
import { COUNTDOWN_MS } from '../../../../shared/race/timing.js';
import type { RoomContext } from '../context.js';
import { isLongAway, type Member, type RacePhase, type Room } from '../room.js';

// A mode that is new to a racer is explained before the countdown, for as long as they are reading.

const LONGEST_LESSON_MS = 15_000;

/** Someone who reloads is still reading. */
function readersOf({ members }: Room, { race, entrants }: RacePhase, nowMs: number): Member[] {
  return members.filter(
    (member) =>
      member.newTo?.includes(race.mode) &&
      !isLongAway(member, nowMs) &&
      racerNumber(entrants, member.id) !== null,
  );
}

/** For a race that has not been sent to anyone yet. */
export function beginLessonIfDue(room: Room, phase: RacePhase, nowMs: number): void {
  if (readersOf(room, phase, nowMs).length === 0) return;
  phase.hasLesson = true;
  phase.startsAtMs = nowMs + LONGEST_LESSON_MS + COUNTDOWN_MS;
}

/** True if the countdown has now begun. */
export function endLessonIfDue(room: Room, phase: RacePhase, context: RoomContext): boolean {
  if (!phase.hasLesson) return false;
  const [soonestMs, readers] = [context.nowMs() + COUNTDOWN_MS, readersOf(room, phase, context.nowMs())];
  if (soonestMs < phase.startsAtMs && readers.length > 0) return false;
  // Nobody is waited for twice, or a tab that nobody is looking at would hold up every round.
  for (const reader of readers) reader.newTo = reader.newTo?.filter((mode) => mode !== phase.race.mode);
  phase.hasLesson = false;
  phase.startsAtMs = soonestMs;
  context.feed.sendNewRace(phase);
  return true;
}
