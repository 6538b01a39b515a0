import { error as REFUSALS } from '../../client/languages/en/menu.json';
import type { ErrorName } from '../../shared/protocol/errors.js';
import type { ResultRow, Results } from '../../shared/protocol/messages.js';
import { inSeconds } from '../../shared/race/rules.js';

/** Where the page's own words would make no sense in a terminal. */
const IN_A_TERMINAL: Partial<Record<ErrorName, string>> = {
  'stale-build':
    'That server runs another version of Mazerush. Get the same one as its host has, and run npm ci.',
  'no-such-room': 'There is no room at that link. Ask its host for a new one.',
  'nobody-here': 'Nobody is in that room yet. The program will join when somebody is.',
  kicked: 'The host removed the program from the room.',
  banned: 'The host has banned the program from that room.',
};

export function refusalLine(reason: ErrorName): string {
  return IN_A_TERMINAL[reason] ?? REFUSALS[reason];
}

function outcomeOf({ absent, deeds, place, finishTick }: ResultRow, racerCount: number): string {
  // On a side, a stand-in takes over from a racer who stays idle, and may even win.
  if (absent) return 'the program never moved, so it took no part';
  if (deeds) return deeds.hasWon ? 'its side won' : 'its side did not win';
  const time = finishTick === null ? 'with no finish' : `in ${inSeconds(finishTick).toFixed(2)} s`;
  return `place ${place} of ${racerCount}, ${time}`;
}

/** Null if the member was not in that race. */
export function resultLine({ serial, rows }: Results, memberId: string | null): string | null {
  const row = rows.find(({ entrant }) => entrant.id === memberId);
  return row ? `Race ${serial}: ${outcomeOf(row, rows.length)}.` : null;
}
