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

export const raceView: ModeView = {
  hasCommentary: false,

  stat({ scenery, index }, rows) {
    const row = rows.find(({ racer }) => racer === index);
    return { name: t('common.place'), value: row ? ordinal(row.place) : '?', of: scenery.entrants.length };
  },

  listings: (table) =>
    // Those who are level at the start of a pursuit are listed in the order in which they go.
    table.rows
      .toSorted(
        (a, b) =>
          a.place - b.place || waitOf(racerAt(table.state, a.racer)) - waitOf(racerAt(table.state, b.racer)),
      )
      .map((row) => {
        const listing = listingOf(table, row.racer);
        return {
          ...listing,
          place: row.place,
          note: noteOn(row, table.state, table.awayIds.includes(listing.entrant.id)),
        };
      }),
};
