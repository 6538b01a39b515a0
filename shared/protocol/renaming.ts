import type { Entrant } from '../race/entrants.js';
import type { Results } from './messages.js';

/** The same results, with each racer as `current` has them now. */
export function renamedIn(results: Results, current: (entrant: Entrant) => Entrant): Results {
  const renamed = <T extends { entrant: Entrant }>(row: T): T => ({ ...row, entrant: current(row.entrant) });
  const { rows, awards } = results;
  return { ...results, rows: rows.map(renamed), ...(awards && { awards: awards.map(renamed) }) };
}
