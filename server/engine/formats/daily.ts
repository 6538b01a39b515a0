import type { Results } from '../../../shared/protocol/messages.js';
import type { Member, Room } from '../room/room.js';

/** The results of a daily race in fog show its maze only to whoever finished, until its day is over. */
export function isMazeHiddenFrom({ kind }: Room, { rows, practice }: Results, member: Member): boolean {
  if (kind.name !== 'daily' || !kind.terms.fog || practice === 'day-over') return false;
  return !rows.some(({ entrant, finishTick }) => entrant.id === member.id && finishTick !== null);
}

export function withoutMaze({ level, rows, ...rest }: Results): Results {
  return {
    ...rest,
    isMazeHidden: true,
    level: { ...level, tiles: '', features: [], lairs: [] },
    rows: rows.map((row) => ({ ...row, route: '' })),
  };
}
