import { raceMode } from '../../modes/race.js';
import { isWin, type Standing } from '../../race/standings.js';

/** With sides there are only those who won and those who did not, whatever the mode itself would pay them for. */
function placedBySide(rows: readonly Standing[]): Standing[] {
  const [winners, others] = [rows.filter(isWin), rows.filter((row) => !isWin(row))];
  return [...winners, ...others].map((row) => ({ ...row, place: isWin(row) ? 1 : winners.length + 1 }));
}

/** Every round of a cup pays by place, as a race does. */
export function scoredInCup(standings: readonly Standing[]): (Standing & { points: number })[] {
  const rows = standings.some(({ deeds }) => deeds?.hasWon) ? placedBySide(standings) : standings;
  return rows.map((row) => ({ ...row, points: raceMode.points(row, rows) }));
}
