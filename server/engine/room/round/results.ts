import { MODES } from '../../../../shared/modes/index.js';
import type { Results, SaveFailure } from '../../../../shared/protocol/messages.js';
import { toReplayFile } from '../../../../shared/protocol/replay-file.js';
import { packRoute } from '../../../../shared/protocol/route-codec.js';
import { levelToWire } from '../../../../shared/protocol/wire-level.js';
import { entrantAt } from '../../../../shared/race/entrants.js';
import { isAssisted } from '../../../../shared/race/helps.js';
import { isWin } from '../../../../shared/race/standings.js';
import { formatOf } from '../../formats/index.js';
import { recordingOf, standingsOf } from '../../race/race.js';
import type { RoomContext } from '../context.js';
import { addToRecord } from '../group/record.js';
import { afterRaceOn } from '../lobby/playlist.js';
import { noteSides } from '../lobby/sides.js';
import { isClassroom } from '../moderation/classroom.js';
import { recordToStore } from '../moderation/records.js';
import { enterPhase, isAway, type RacePhase, racerNumbers, type Room, type Run } from '../room.js';
import { addScores } from './scores.js';

function resultsOf(room: Room, phase: RacePhase): Results {
  const { race, entrants, relaxed } = phase;
  const standings = standingsOf(race, racerNumbers(phase, room.members.filter(isAway)));
  const scored =
    formatOf(room).score?.(standings) ??
    standings.map((standing) => ({ ...standing, points: MODES[race.mode].points(standing, standings) }));
  const rows = scored.map((row) => ({
    ...row,
    entrant: entrantAt({ entrants }, row.racer),
    route: packRoute(race.level, race.trails[row.racer]!),
  }));
  return {
    serial: room.raceCount,
    mode: race.mode,
    level: levelToWire(race.level),
    fog: race.fog,
    rows,
    ...(room.roundMarks && { earlierRounds: room.roundMarks }),
    ...(relaxed && { relaxed }),
  };
}

function runsIn({ members, formerMembers }: Room, { mode, level, rows, relaxed }: Results): Run[] {
  const people = [...members, ...formerMembers];
  return rows.flatMap((row) => {
    const person = people.find(({ id }) => id === row.entrant.id);
    if (!person || row.absent) return [];
    const summary = {
      mode,
      world: level.world,
      racerCount: rows.length,
      place: row.place,
      hasWon: isWin(row),
      ...(isAssisted({ relaxed }, row.entrant)
        ? { ticks: null, isAssisted: true as const, hasFinished: row.finishTick !== null }
        : { ticks: row.finishTick }),
    };
    return [{ player: person.player, racer: row.racer, summary }];
  });
}

export function finishRace(room: Room, phase: RacePhase, context: RoomContext): void {
  const { race, entrants, replayId: id } = phase;
  const raced = resultsOf(room, phase);
  addScores(room, raced);
  noteSides(room, MODES[race.mode], raced);
  room.playlist = afterRaceOn(room.playlist, room.settings.customMaze);
  const file = toReplayFile(recordingOf(race), entrants, raced.rows, phase);
  const ofClass = isClassroom(room) && { isOfClass: true };
  const racerIds = entrants.map((entrant) => entrant.id);
  const plain = {
    id,
    file,
    racerIds,
    finishedMs: context.dateMs(),
    daily: null,
    runs: runsIn(room, raced),
    ...ofClass,
  };
  const verdict = formatOf(room).finish?.(room, { race, results: raced, record: plain }, context) ?? {};
  const [results, record] = [
    { ...raced, ...verdict.results },
    { ...plain, ...verdict.record },
  ];
  if (!context.limits.keepsNoRooms) addToRecord(room, results, record);
  const nextAtMs = verdict.breakMs && context.nowMs() + verdict.breakMs;
  const unsaved = recordToStore(room, record);
  enterPhase(room, { name: 'results', results, replay: { name: 'saving' }, unsaved, nextAtMs, ...ofClass });
  context.feed.broadcast({ type: 'results', results });
  context.saveRace(unsaved);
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
