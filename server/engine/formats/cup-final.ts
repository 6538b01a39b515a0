import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import { isFinalDue, waitsFor } from '../../../shared/formats/cup/final.js';
import { pursuitNumbers } from '../../../shared/mechanics/pursuit.js';
import type { Results } from '../../../shared/protocol/messages.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import { isWin } from '../../../shared/race/standings.js';
import type { RaceSetup } from '../race/race.js';
import { nextEntrants, type Room } from '../room/room.js';

const idsOf = (entrants: readonly Entrant[]): string[] => entrants.map(({ id }) => id);

export function listedWaits(room: Room): CupInfo['waits'] {
  if (!isFinalDue(room.match)) return null;
  const ids = idsOf(nextEntrants(room));
  return Object.fromEntries(waitsFor(ids, room.scores).map((wait, index) => [ids[index], wait]));
}

export function planFinal(
  { scores }: Room,
  { level }: RaceSetup,
  entrants: readonly Entrant[],
): Partial<RaceSetup> {
  return {
    level: { ...level, rules: pursuitNumbers.addTo(level.rules) },
    waits: waitsFor(idsOf(entrants), scores),
  };
}

/** The final's places are the cup's. */
export function scoreFinal(room: Room, { rows }: Results): void {
  room.scores = room.scores.map((score) => {
    const row = rows.find(({ entrant }) => entrant.id === score.id);
    return row ? { ...score, final: { place: row.absent ? null : row.place, hasWon: isWin(row) } } : score;
  });
}
