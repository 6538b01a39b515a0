import type { Field, Mode } from '../modes/mode.js';
import { keysFoundFirst } from '../sides/team.js';
import type { Standing } from './standings.js';

/** Racers who need different keys are compared by the share of their route that is left, and not by steps. */
export function hasHandicaps(rows: readonly Standing[]): boolean {
  return rows.some(({ keysNeeded }) => keysNeeded !== rows[0]!.keysNeeded);
}

export function percentLeft({ shareLeft }: Standing): number {
  return Math.min(100, Math.ceil(shareLeft * 100));
}

/** The race tells racers apart by a hair. The results may not: rows that read the same share a place. */
function placedAsShown(rows: readonly Standing[]): Standing[] {
  const isByPercent = hasHandicaps(rows);
  const shown = rows.map((row) => {
    if (row.finishTick !== null) return `finished ${row.finishTick}`;
    if (row.absent || row.retired) return row.absent ? 'absent' : 'retired';
    return `running ${isByPercent ? percentLeft(row) : row.stepsLeft}`;
  });
  return rows.map((row, index) => ({ ...row, place: shown.indexOf(shown[index]!) + 1 }));
}

/** The standings as the results give them, in the room and in its replay. `away` lists those who are not connected. */
export function finalStandings(mode: Mode, field: Field, away: readonly number[]): Standing[] {
  const rows = mode.rank(field, away);
  if (!rows[0]!.deeds) return placedAsShown(rows);
  if (!field.level.rules.teams) return rows;
  const keys = keysFoundFirst(field.level, field.state);
  return rows.map((row) => ({ ...row, deeds: { ...row.deeds!, keys: keys[row.racer]! } }));
}
