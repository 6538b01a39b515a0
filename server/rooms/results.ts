import { MODES } from '../../shared/modes/index.js';
import { ERRORS } from '../../shared/protocol/errors.js';
import type { Results, SaveFailure } from '../../shared/protocol/messages.js';
import { toReplayFile } from '../../shared/protocol/replay-file.js';
import { packRoute } from '../../shared/protocol/route-codec.js';
import { levelToWire } from '../../shared/protocol/wire-level.js';
import { recordingOf, standingsOf } from '../race/race.js';
import type { RoomContext } from './context.js';
import type { RacePhase, RaceRecord, Room } from './room.js';

export function resultsOf({ race, entrants }: RacePhase, serial: number, away: readonly number[]): Results {
  const rows = standingsOf(race, away).map((standing, _, all) => ({
    ...standing,
    entrant: entrants[standing.racer]!,
    points: MODES[race.mode].points(standing, all),
    route: packRoute(race.level, race.trails[standing.racer]!),
  }));
  return { serial, mode: race.mode, level: levelToWire(race.level), fog: race.fog, rows };
}

function dailyEntry({ kind, members, formerMembers }: Room, { rows }: Results): RaceRecord['daily'] {
  const { entrant, finishTick: ticks } = rows[0]!;
  const player = [...members, ...formerMembers].find(({ id }) => id === entrant.id);
  if (kind.name !== 'daily' || ticks === null || !player) return null;
  return { day: kind.day, profile: player.profile, name: entrant.name, look: entrant.look, ticks };
}

export function recordOf(room: Room, { race, entrants, replayId }: RacePhase, results: Results): RaceRecord {
  const file = toReplayFile(recordingOf(race), entrants, results.rows);
  return { id: replayId, file, daily: dailyEntry(room, results) };
}

export function reportSave(
  { phase }: Room,
  id: string,
  failure: SaveFailure | null,
  { feed }: RoomContext,
): void {
  if (phase.name === 'results' && phase.unsaved?.id === id) {
    phase.replay = failure ? { name: 'failed', reason: failure } : { name: 'saved', id };
    if (!failure) phase.unsaved = null;
  } else if (failure) {
    feed.broadcast({ type: 'refused', error: failure, message: ERRORS[failure] });
  }
}
