import type { Standing } from '../../../shared/race/standings.js';
import { t } from '../../languages/translate.js';
import { clockText, ordinal } from '../../languages/words.js';
import { listingOf, type ModeView } from './view.js';

function noteOn({ finishTick, retired }: Standing, isAway: boolean): string {
  if (finishTick !== null) return clockText(finishTick, 1);
  if (retired) return t('common.left');
  return isAway ? t('common.away') : '';
}

export const raceView: ModeView = {
  hasCommentary: false,

  stat({ scenery, index }, rows) {
    const row = rows.find(({ racer }) => racer === index);
    return { name: t('common.place'), value: row ? ordinal(row.place) : '?', of: scenery.entrants.length };
  },

  listings: (table) =>
    table.rows.map((row) => {
      const listing = listingOf(table, row.racer);
      return { ...listing, place: row.place, note: noteOn(row, table.awayIds.includes(listing.entrant.id)) };
    }),
};
