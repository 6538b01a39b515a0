import type { Difficulty } from '../modes/settings.js';

/** Wins in a row, each of which leads to a harder maze. */
export interface StreakInfo {
  readonly name: 'streak';
  readonly wins: number;
  /** The room's longest at each difficulty. */
  readonly records: Readonly<Partial<Record<Difficulty, number>>>;
}

/** One maze of a streak: its number from 1, and whether winning it set a record. */
export interface StreakMaze {
  readonly maze: number;
  readonly isRecord: boolean;
}

/** Empty unless the room is playing a streak. */
export function streakIn(
  format: { readonly name: string } & Partial<Omit<StreakInfo, 'name'>>,
): Omit<StreakInfo, 'name'> {
  return { wins: format.wins ?? 0, records: format.records ?? {} };
}
