import type { ResultRow } from '../../shared/protocol/messages.js';

export interface ShownRow extends ResultRow {
  readonly isGhost?: boolean;
}

/** Finishers by time, then the rest by what they had left, as the standings have it. */
function compareRuns(a: ResultRow, b: ResultRow): number {
  const groupOf = ({ finishTick, retired }: ResultRow): number =>
    finishTick === null ? 1 + Number(retired) : 0;
  return groupOf(a) - groupOf(b) || (a.finishTick ?? a.shareLeft) - (b.finishTick ?? b.shareLeft);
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
