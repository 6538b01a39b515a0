import { levelToWire } from '../../shared/protocol/wire-level.js';
import { ERRORS } from '../../shared/protocol/errors.js';
import type { Results } from '../../shared/protocol/messages.js';
import { toReplayFile } from '../../shared/protocol/replay-file.js';
import { packRoute } from '../../shared/protocol/route-codec.js';
import { pointsFor } from '../../shared/race/standings.js';
import { recordingOf, standingsOf } from '../race/race.js';
import { type RacePhase, type RaceRecord, type Room, type RoomContext, sendTo } from './room.js';

export function resultsOf({ race, entrants }: RacePhase, serial: number): Results {
  const rows = standingsOf(race).map((standing) => ({
    ...standing,
    entrant: entrants[standing.racer]!,
    points: pointsFor(standing, entrants.length),
    route: packRoute(race.level.maze, race.trails[standing.racer]!),
  }));
  return { serial, level: levelToWire(race.level), fog: race.sights !== null, rows };
}

export function recordOf(
  { daily: day, members }: Room,
  phase: RacePhase,
  { rows, fog }: Results,
): RaceRecord {
  const {
    entrant: { id, name, look },
    finishTick: ticks,
  } = rows[0]!;
  const profile = members.find((member) => member.id === id)?.profile;
  return {
    id: phase.replayId,
    file: toReplayFile(recordingOf(phase.race), phase.entrants, fog, rows),
    daily:
      day !== null && ticks !== null && profile !== undefined ? { day, profile, name, look, ticks } : null,
  };
}

export function reportSave(room: Room, id: string, saved: boolean, context: RoomContext): void {
  const { phase } = room;
  if (phase.name === 'results' && phase.unsaved?.id === id) {
    phase.replay = saved ? { name: 'saved', id } : { name: 'failed' };
    if (saved) phase.unsaved = null;
    room.changed = true;
  } else if (!saved) {
    sendTo(room.members, { type: 'refused', error: 'not-saved', message: ERRORS['not-saved'] }, context);
  }
}

export function addScores(room: Room, { rows }: Results): void {
  const scores = new Map(room.scores.map((score) => [score.id, score]));
  for (const { entrant, points } of rows) {
    const hasLeft = entrant.skill === null && !room.members.some(({ id }) => id === entrant.id);
    const { matchPoints = 0, totalPoints = 0 } = scores.get(entrant.id) ?? {};
    if (hasLeft) continue;
    scores.set(entrant.id, {
      ...entrant,
      matchPoints: matchPoints + points,
      totalPoints: totalPoints + points,
    });
  }
  room.scores = [...scores.values()].toSorted((a, b) => b.matchPoints - a.matchPoints);
  room.roundsPlayed++;
}

/** Once a match has had its rounds, the next race opens a new one. The room's totals carry on. */
export function openMatchIfDue(room: Room): void {
  if (room.roundsPlayed < room.settings.rounds) return;
  room.roundsPlayed = 0;
  room.scores = room.scores.map((score) => ({ ...score, matchPoints: 0 }));
}
