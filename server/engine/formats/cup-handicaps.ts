import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import { isFinalDue } from '../../../shared/formats/cup/final.js';
import {
  firstHandicap,
  handicapInFinal,
  nextHandicap,
  unmoved,
} from '../../../shared/formats/cup/handicap.js';
import { hasSides } from '../../../shared/mechanics/index.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import type { RaceSetup } from '../race/race.js';

import type { Cup } from './cup-state.js';
import type { Finished } from './format.js';

type Handicaps = CupInfo['handicaps'];

/** Everyone's handicap for the next race. */
export function listedHandicaps({ settings, members, rivals, match, format: { handicaps } }: Cup): Handicaps {
  if (!settings.handicaps || settings.keys === 0) return {};
  const ids = [...members, ...rivals].map(({ id }) => id);
  const first = firstHandicap(
    settings.keys,
    ids.flatMap((id) => handicaps[id] ?? []),
  );
  return Object.fromEntries(
    ids.map((id) => {
      const usual = handicaps[id] ?? first;
      return [id, isFinalDue(match) ? handicapInFinal(usual, settings.keys) : usual];
    }),
  );
}

/** A custom maze may hold fewer keys than a handicap asks for. A round with sides has no handicaps. */
export function keysNeededBy(
  room: Cup,
  { level, keysNeeded }: RaceSetup,
  entrants: readonly Entrant[],
): Pick<RaceSetup, 'keysNeeded'> {
  const listed = listedHandicaps(room);
  const own = entrants
    .flatMap(({ id }) => listed[id] ?? [])
    .map(({ keys }) => Math.min(level.keys.length, keys));
  return { keysNeeded: own.length === 0 || hasSides(level) ? keysNeeded : own };
}

export function movedHandicaps(room: Cup, { race, results: { rows } }: Finished): Handicaps {
  const { level } = race;
  // The round has been counted by now.
  const before = listedHandicaps({
    ...room,
    match: { ...room.match, roundsPlayed: room.match.roundsPlayed - 1 },
  });
  const handicaps = { ...room.format.handicaps };
  if (Object.keys(before).length === 0) return handicaps;
  if (hasSides(level))
    return Object.fromEntries(Object.entries(handicaps).map(([id, old]) => [id, unmoved(old)]));
  for (const row of rows) {
    const { id } = row.entrant;
    const old = before[id] ?? handicaps[id];
    if (old) handicaps[id] = nextHandicap(old, row, rows, level.keys.length);
  }
  return handicaps;
}
