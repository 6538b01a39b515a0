import type { ResultRow } from '../../shared/protocol/messages.js';
import { MAX_RACE_TICKS } from '../../shared/race/rules.js';

export interface ShownRow extends ResultRow {
  readonly isGhost?: boolean;
}

/** Finishers by time. The rest keep their order, since no ghost is among them. */
function compareRuns(a: ResultRow, b: ResultRow): number {
  return (a.finishTick ?? MAX_RACE_TICKS) - (b.finishTick ?? MAX_RACE_TICKS);
}

/** The results with a row for each ghost. One that takes no place has place 0, and moves nobody down. */
export function withGhosts(
  rows: readonly ResultRow[],
  ghosts: readonly ResultRow[],
  takePlaces: boolean,
): ShownRow[] {
  if (ghosts.length === 0) return [...rows];
  const ghostRows = ghosts.map((row, index) => ({
    ...row,
    racer: -1 - index,
    entrant: { ...row.entrant, id: `ghost${index}` },
    place: 0,
    isGhost: true,
  }));
  const all = [...rows, ...ghostRows].toSorted(compareRuns);
  if (!takePlaces) return all;
  return all.map((row) => ({ ...row, place: 1 + all.filter((other) => compareRuns(other, row) < 0).length }));
}
