import { MODES } from '../../../shared/modes/index.js';
import type { Results } from '../../../shared/protocol/messages.js';
import { isWin } from '../../../shared/race/standings.js';
import type { Room } from '../room/room.js';

/** Long enough to see that the team is out, and no longer. */
const NEXT_MAZE_MS = 7000;

export function endStreak(room: Room): void {
  room.streak = { ...room.streak, wins: 0 };
}

/** Counts a maze of a streak. After a win, the next one starts by itself. */
export function closeMaze(room: Room, { rows }: Results, nowMs: number): Results['stretch'] {
  const { mode, difficulty } = room.settings;
  if (MODES[mode].format !== 'streak' || room.kind.name === 'tour') return undefined;
  const { wins, records } = room.streak;
  const maze = wins + 1;
  // A retry would be no harder after a win, and no easier after a streak has ended.
  if (wins > 0 || rows.some(isWin)) room.lastLevel = null;
  if (!rows.some(isWin)) {
    endStreak(room);
    return { maze, isRecord: false };
  }
  const record = records[difficulty] ?? 0;
  room.streak = { wins: maze, records: { ...records, [difficulty]: Math.max(record, maze) } };
  room.interval = { choices: [], votes: {}, endsAtMs: nowMs + NEXT_MAZE_MS };
  return { maze, isRecord: maze > record };
}
