import { waitOf } from '../../../shared/mechanics/pursuit.js';
import type { Standing } from '../../../shared/race/standings.js';
import { racerAt, type RaceState } from '../../../shared/race/state.js';
import { t } from '../../languages/translate.js';
import { clockText, gapText, ordinal } from '../../languages/words.js';
import { listingOf, type ModeView } from './view.js';

function noteOn({ finishTick, retired, racer }: Standing, state: RaceState, isAway: boolean): string {
  if (finishTick !== null) return clockText(finishTick, 1);
  if (retired) return t('common.left');
  const waitTicks = waitOf(racerAt(state, racer));
  if (state.tick < waitTicks) return `+${gapText(waitTicks, 1)}`;
  return isAway ? t('common.away') : '';
}

/** In a pursuit, those who still wait are placed behind the rest, in the order in which they go. */
function placedWithWaits(rows: readonly Standing[], state: RaceState): readonly Standing[] {
  const waits = rows.map(({ racer }) => waitOf(racerAt(state, racer)));
  if (waits.every((wait) => wait <= state.tick)) return rows;
  const orders = rows.map(({ place }, at) => (waits[at]! > state.tick ? rows.length + waits[at]! : place));
  return rows
    .map((row, at) => ({ ...row, place: 1 + orders.filter((order) => order < orders[at]!).length }))
    .toSorted((a, b) => a.place - b.place);
}

export const raceView: ModeView = {
  hasCommentary: false,

  stat({ scenery, state, index }, rows) {
    const row = placedWithWaits(rows, state).find(({ racer }) => racer === index);
    return { name: t('common.place'), value: row ? ordinal(row.place) : '?', of: scenery.entrants.length };
  },

  listings: (table) =>
    placedWithWaits(table.rows, table.state).map((row) => {
      const listing = listingOf(table, row.racer);
      const note = noteOn(row, table.state, table.awayIds.includes(listing.entrant.id));
      return { ...listing, place: row.place, note };
    }),
};
