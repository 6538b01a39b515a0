import { clamp } from '../../base/numbers.js';
import { largestSwing } from '../../modes/race.js';
import { seconds } from '../../race/rules.js';
import type { Match, Score } from '../match.js';

/** Waits are shown in tenths of a second, and are exactly what is shown. */
const TENTH_TICKS = seconds(0.1);

/** In a crowd someone is sure to be lucky, so a head start must be longer to be worth as much. */
function longestWaitTicks(racerCount: number): number {
  return seconds(clamp(racerCount / 2, 5, 10));
}

/** Whether the round that is under way, or else the next, is a cup's last. */
export function isFinalDue({ rounds, roundsPlayed }: Match): boolean {
  return rounds > 1 && roundsPlayed === rounds - 1;
}

/** The leader starts at once, and the others wait in step with their gap. One round's largest swing makes the longest wait. */
export function waitsFor(ids: readonly string[], scores: readonly Score[]): number[] {
  const points = ids.map((id) => scores.find((score) => score.id === id)?.matchPoints ?? 0);
  const lead = Math.max(...points);
  return points.map((own) => {
    const share = Math.min(1, (lead - own) / largestSwing(ids.length));
    return TENTH_TICKS * Math.round((share * longestWaitTicks(ids.length)) / TENTH_TICKS);
  });
}
