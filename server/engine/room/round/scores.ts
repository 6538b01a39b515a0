import { isMatchOver, type Score } from '../../../../shared/formats/match.js';
import type { Results } from '../../../../shared/protocol/messages.js';
import type { Room } from '../room.js';

const isAmong = (people: readonly { id: string }[], { id }: Score): boolean =>
  people.some((person) => person.id === id);

/** Someone who leaves stays in the table for the rest of the match. After that, their points wait unseen. */
export function listedScores({ scores, members, rivals }: Room): Score[] {
  return scores.filter((score) => score.hasStarted || isAmong(members, score) || isAmong(rivals, score));
}

export function addScores(room: Room, { rows }: Results): void {
  const scores = new Map(room.scores.map((score) => [score.id, score]));
  for (const { entrant, points, finishTick, deeds } of rows) {
    const { matchPoints = 0, totalPoints = 0, hasFinished = false } = scores.get(entrant.id) ?? {};
    scores.set(entrant.id, {
      ...entrant,
      matchPoints: matchPoints + points,
      totalPoints: totalPoints + points,
      hasStarted: true,
      hasFinished: hasFinished || finishTick !== null || deeds?.isHunter === true,
    });
  }
  room.scores = [...scores.values()].toSorted((a, b) => b.matchPoints - a.matchPoints);
  room.match = { ...room.match, roundsPlayed: room.match.roundsPlayed + 1 };
}

/** Once a match is over, the next race opens a new one. The room's totals carry on. */
export function openMatchIfDue(room: Room): void {
  if (!isMatchOver(room.match)) return;
  const mayReturn = [...room.members, ...room.formerMembers, ...room.rivals];
  room.match = { rounds: room.settings.rounds, roundsPlayed: 0 };
  room.tallies = {};
  room.scores = room.scores
    .filter((score) => isAmong(mayReturn, score))
    .map((score) => ({ ...score, matchPoints: 0, hasStarted: false, hasFinished: false }));
  const kept = <T>(byId: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(byId).filter(([id]) => mayReturn.some((person) => person.id === id)));
  room.handicaps = kept(room.handicaps);
  room.forms = kept(room.forms);
  room.lastHunts = kept(room.lastHunts);
}
