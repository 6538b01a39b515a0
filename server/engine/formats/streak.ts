import type { StreakInfo } from '../../../shared/formats/streak.js';
import { isWin } from '../../../shared/race/standings.js';
import { callOffBreak } from '../room/room.js';
import { FOR_FRIENDS, type Format } from './format.js';

/** Long enough to see that the team is out, and no longer. */
const NEXT_MAZE_MS = 7000;

export const NEW_STREAK: StreakInfo = { name: 'streak', wins: 0, records: {} };

/** After each win, a harder maze starts by itself. */
export const streak: Format<StreakInfo> = {
  allows: FOR_FRIENDS,
  info: ({ format }) => format,
  settings: ({ format }) => ({ streak: format.wins }),

  finish(room, { results: { rows } }) {
    const { difficulty } = room.settings;
    const { name, wins, records } = room.format;
    const [maze, hasWon, record] = [wins + 1, rows.some(isWin), records[difficulty] ?? 0];
    // A retry would be no harder after a win, and no easier after a streak has ended.
    if (wins > 0 || hasWon) room.lastLevel = null;
    const isRecord = hasWon && maze > record;
    room.format = {
      name,
      wins: hasWon ? maze : 0,
      records: isRecord ? { ...records, [difficulty]: maze } : records,
    };
    return { results: { streakMaze: { maze, isRecord } }, ...(hasWon && { breakMs: NEXT_MAZE_MS }) };
  },

  /** Or a maze that was about to be lost could be left unfinished, and the streak kept. */
  afterAbort: (state) => ({ ...state, wins: 0 }),

  toKeep: ({ name, records }) => ({ name, records }),

  configure(room, { mode, difficulty }) {
    if (mode === room.settings.mode && difficulty === room.settings.difficulty) return;
    room.format = { ...room.format, wins: 0 };
    callOffBreak(room);
  },
};
