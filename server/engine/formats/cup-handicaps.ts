import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import { firstHandicap, nextHandicap, unmoved } from '../../../shared/formats/cup/handicap.js';
import { isMatchOver } from '../../../shared/formats/match.js';
import { ticksToRun } from '../../../shared/maze/speeds.js';
import { hasSides } from '../../../shared/mechanics/index.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import type { RaceSetup } from '../race/race.js';
import type { Room } from '../room/room.js';
import type { Finished } from './format.js';

type Handicaps = CupInfo['handicaps'];

/** Everyone's handicap for the next race. */
export function listedHandicaps({
  settings,
  members,
  rivals,
  format: { handicaps },
}: Room<CupInfo>): Handicaps {
  if (!settings.handicaps || settings.keys === 0) return {};
  const ids = [...members, ...rivals].map(({ id }) => id);
  const first = firstHandicap(
    settings.keys,
    ids.flatMap((id) => handicaps[id] ?? []),
  );
  return Object.fromEntries(ids.map((id) => [id, handicaps[id] ?? first]));
}

/** A custom maze may hold fewer keys than a handicap asks for. A round with sides has no handicaps. */
export function keysNeededBy(
  room: Room<CupInfo>,
  { level, keysNeeded }: RaceSetup,
  entrants: readonly Entrant[],
): Pick<RaceSetup, 'keysNeeded'> {
  const listed = listedHandicaps(room);
  const own = entrants
    .flatMap(({ id }) => listed[id] ?? [])
    .map(({ keys }) => Math.min(level.keys.length, keys));
  return { keysNeeded: own.length === 0 || hasSides(level) ? keysNeeded : own };
}

export function movedHandicaps(room: Room<CupInfo>, { race, results: { rows } }: Finished): Handicaps {
  const { level, state, stats } = race;
  const before = listedHandicaps(room);
  const handicaps = { ...room.format.handicaps };
  if (Object.keys(before).length === 0) return handicaps;
  if (hasSides(level))
    return Object.fromEntries(Object.entries(handicaps).map(([id, old]) => [id, unmoved(old)]));
  const heat = {
    rows,
    paces: stats.map(({ pace }) => pace),
    endTick: state.tick,
    stepTicks: ticksToRun(1, level.rules),
    keysInMaze: level.keys.length,
    startingKeys: Math.min(room.settings.keys, level.keys.length),
    endsCup: room.match.rounds > 1 && isMatchOver(room.match),
  };
  for (const row of rows) {
    const { id } = row.entrant;
    const old = before[id] ?? handicaps[id];
    if (old) handicaps[id] = nextHandicap(old, row, heat);
  }
  return handicaps;
}
