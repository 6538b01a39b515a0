import type { Entrant } from '../race/entrants.js';
import type { Results } from './messages.js';

/** Everyone whom the results name. Some are listed twice. */
export function namedIn({ rows, awards = [] }: Results): Entrant[] {
  return [
    ...[...rows, ...awards].map(({ entrant }) => entrant),
    ...awards.flatMap(({ against }) => against ?? []),
  ];
}

/** The same results, with each racer as `current` has them now. */
export function renamedIn(results: Results, current: (entrant: Entrant) => Entrant): Results {
  const renamed = <T extends { entrant: Entrant; against?: Entrant }>(row: T): T => ({
    ...row,
    entrant: current(row.entrant),
    ...(row.against && { against: current(row.against) }),
  });
  const { rows, awards } = results;
  return { ...results, rows: rows.map(renamed), ...(awards && { awards: awards.map(renamed) }) };
}
