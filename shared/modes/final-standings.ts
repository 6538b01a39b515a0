import type { WholeRace, Mode } from './mode.js';
import { sideOf } from '../mechanics/teams/teams.js';
import { hasKey } from '../maze/keys.js';
import type { Standing } from '../race/standings.js';
import type { Level, RaceState } from '../race/state.js';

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

/**
 * For each racer, how many keys they reached before anyone else on their team. Others can pick one up while it is on the
 * fuse. Among those who came together, it goes to the one with fewest.
 */
function keysFoundFirst({ keys }: Level, state: RaceState): number[] {
  const parts = state.racers.map((racer) => racer!.part!);
  const counts = parts.map(() => 0);
  for (const side of new Set(parts.map((part) => part.side))) {
    for (const key of keys.keys()) {
      const [first] = sideOf(state, side)
        .filter((racer) => hasKey({ keys: parts[racer]!.ownKeys }, key))
        .toSorted((a, b) => parts[a]!.keyTicks[key]! - parts[b]!.keyTicks[key]! || counts[a]! - counts[b]!);
      if (first !== undefined) counts[first]!++;
    }
  }
  return counts;
}

/** The standings as the results give them, in the room and in its replay. `away` lists those who are not connected. */
export function finalStandings(mode: Mode, race: WholeRace, away: readonly number[]): Standing[] {
  const rows = mode.rank(race, away);
  if (!rows[0]!.deeds) return placedAsShown(rows);
  if (!race.level.rules.teams) return rows;
  const keys = keysFoundFirst(race.level, race.state);
  return rows.map((row) => ({ ...row, deeds: { ...row.deeds!, keys: keys[row.racer]! } }));
}
