import { isBoardClosed } from '../../../../shared/base/days.js';
import { judgeRun } from '../../../../shared/formats/tour/medals.js';
import { teamNumbers } from '../../../../shared/mechanics/teams/teams.js';
import { MODES } from '../../../../shared/modes/index.js';
import type { Results, SaveFailure } from '../../../../shared/protocol/messages.js';
import { toReplayFile } from '../../../../shared/protocol/replay-file.js';
import { packRoute } from '../../../../shared/protocol/route-codec.js';
import { levelToWire } from '../../../../shared/protocol/wire-level.js';
import { isWin } from '../../../../shared/race/standings.js';
import { type Race, recordingOf, standingsOf } from '../../race/race.js';
import type { RoomContext } from '../context.js';
import type { RacePhase, RaceRecord, Room, Run } from '../room.js';

export function resultsOf({ race, entrants }: RacePhase, serial: number, away: readonly number[]): Results {
  const rows = standingsOf(race, away).map((standing, _, all) => ({
    ...standing,
    entrant: entrants[standing.racer]!,
    points: MODES[race.mode].points(standing, all),
    route: packRoute(race.level, race.trails[standing.racer]!),
  }));
  return { serial, mode: race.mode, level: levelToWire(race.level), fog: race.fog, rows };
}

function dailyEntry({ kind }: Room, { rows, practice }: Results, [run]: readonly Run[]): RaceRecord['daily'] {
  const { entrant, finishTick: ticks } = rows[0]!;
  if (kind.name !== 'daily' || ticks === null || practice || !run) return null;
  return { day: kind.day, profile: run.profile, name: entrant.name, look: entrant.look, ticks };
}

/** What a race was worth to someone on a stage, or why it does not go on the daily board. */
export function verdictOf(
  { kind }: Room,
  { race, practice }: RacePhase,
  { rows }: Results,
  dateMs: number,
): Pick<Results, 'stageRun' | 'practice'> {
  if (kind.name === 'daily')
    return { practice: practice ?? (isBoardClosed(kind.day, dateMs) ? 'day-over' : undefined) };
  const row = rows.find(({ entrant }) => entrant.skill === null);
  if (kind.name !== 'tour' || !row || row.absent) return {};
  return { stageRun: judgeRun(kind.stage, row, race.state.tick, teamNumbers.isIn(race.level)) };
}

function runsIn(
  { kind, members, formerMembers }: Room,
  { mode, level }: Race,
  { rows, stageRun }: Results,
): Run[] {
  const people = [...members, ...formerMembers];
  return rows.flatMap((row) => {
    const player = people.find(({ id }) => id === row.entrant.id);
    if (!player || row.absent) return [];
    const summary = {
      mode,
      world: level.world,
      ...(kind.name === 'tour' && { stage: kind.stage }),
      ...(kind.name === 'daily' && { day: kind.day }),
      racerCount: rows.length,
      place: row.place,
      hasWon: isWin(row),
      ticks: stageRun?.ticks ?? row.finishTick,
    };
    return [{ profile: player.profile, racer: row.racer, summary }];
  });
}

export function recordOf(room: Room, { race, entrants, replayId }: RacePhase, results: Results): RaceRecord {
  const { rows, stageRun } = results;
  const runs = runsIn(room, race, results);
  return {
    id: replayId,
    file: toReplayFile(recordingOf(race), entrants, rows),
    daily: dailyEntry(room, results, runs),
    runs,
    ...(stageRun && runs[0] && { tour: { ...stageRun, profile: runs[0].profile } }),
  };
}

export function reportSave(
  { phase }: Room,
  { id, isLate }: { readonly id: string; readonly isLate: boolean },
  failure: SaveFailure | null,
  { feed }: RoomContext,
): void {
  if (phase.name === 'results' && phase.unsaved?.id === id) {
    phase.replay = failure ? { name: 'failed', reason: failure } : { name: 'saved', id };
    if (!failure) phase.unsaved = null;
  } else if (failure) {
    feed.broadcast({ type: 'refused', error: failure });
  } else if (isLate) {
    feed.broadcast({ type: 'alerts', alerts: ['saved-late'] });
  }
}
