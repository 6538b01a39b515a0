import { courseToWire } from '../../shared/protocol/course.js';
import type { Results } from '../../shared/protocol/messages.js';
import { packRoute } from '../../shared/protocol/route-codec.js';
import { traceRoutes } from '../../shared/race/replay.js';
import { pointsFor } from '../../shared/race/standings.js';
import { recordingOf, standingsOf } from '../race/run.js';
import type { RacePhase, Room } from './room.js';

export function resultsOf({ run, entrants }: RacePhase, serial: number): Results {
  const routes = traceRoutes(recordingOf(run));
  const rows = standingsOf(run).map((standing) => ({
    ...standing,
    entrant: entrants[standing.racer]!,
    points: pointsFor(standing, entrants.length),
    route: packRoute(run.level.maze, routes[standing.racer]!),
  }));
  return { serial, course: courseToWire(run.level), fog: run.outlooks !== null, rows };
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
