import { hadFinal, type Placed, placesBy } from '../../../shared/formats/match.js';
import type { ResultRow, Results, RoomInfo } from '../../../shared/protocol/messages.js';
import { hasHandicaps, isWin } from '../../../shared/race/standings.js';
import { t } from '../../languages/translate.js';
import { sidesViewOf } from '../modes/index.js';
import { MODE_SUMMARIES } from '../modes/summaries.js';
import { hasDeeds } from '../modes/view.js';
import { outcomeText } from '../results/results-table.js';
import type { Line, Section } from './roll.js';

const [MOST_ABREAST, MOST_WINNERS] = [4, 8];

/** A place that many share is left to the list, or they would crowd the winner out. */
export function onPodium(placed: readonly Placed[]): Placed[] {
  const fits = ({ place }: Placed): boolean =>
    place === 1 || placed.filter((other) => other.place <= place).length <= MOST_ABREAST;
  return placed.filter(fits).slice(0, MOST_WINNERS);
}

/** How a race went. With sides, the winning one comes first. */
export function raceSections({ rows, mode }: Results): Section[] {
  const view = sidesViewOf(mode);
  const lineOf = (row: ResultRow): Line => ({
    person: row.entrant,
    note:
      (row.deeds && !row.retired && !row.absent && view?.fate?.(row.deeds)) ||
      outcomeText(row, hasHandicaps(rows)),
    points: `+${row.points}`,
  });
  if (!view)
    return [
      {
        lines: rows.map((row) => ({
          ...lineOf(row),
          place: row.place,
          tone: isWin(row) ? 'lead' : undefined,
        })),
      },
    ];
  const sided = rows.filter(hasDeeds);
  return [...new Set([...sided.filter(isWin), ...sided].map(({ deeds }) => deeds.side))].map((side) => {
    const own = sided.filter(({ deeds }) => deeds.side === side);
    const [named, hasWon] = [MODE_SUMMARIES[mode].sides?.[side], own.some(isWin)];
    const heading: Line | undefined = named && {
      person: { id: String(side), name: t(named.name), look: named.look },
      note: hasWon && t('results.won'),
      tone: hasWon ? 'lead' : undefined,
    };
    return { heading, lines: own.map(lineOf) };
  });
}

/** The match so far. After a final, the points no longer explain the places. */
export function matchSections({ scores }: RoomInfo, most = scores.length): Section[] {
  const lines = placesBy(scores, 'matchPoints').map(({ entrant, place }): Line => ({
    person: entrant,
    place,
    points: hadFinal(scores) ? undefined : String(entrant.matchPoints),
    tone: place === 1 && entrant.matchPoints > 0 ? 'lead' : undefined,
  }));
  return [{ lines: lines.slice(0, most) }];
}
