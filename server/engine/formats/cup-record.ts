import type { Award } from '../../../shared/formats/cup/awards.js';
import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import type { CupRound } from '../../../shared/formats/cup/record.js';
import { matchWinners, placesBy } from '../../../shared/formats/match.js';
import { isWin } from '../../../shared/race/standings.js';
import { type FinishedCup, peopleKnown, type Room } from '../room/room.js';
import type { Finished } from './format.js';

export function roundOf({ match, format }: Room<CupInfo>, { results, record }: Finished): CupRound {
  return {
    number: match.roundsPlayed,
    replayId: record.id,
    world: results.level.world,
    twist: format.twist,
    winnerIds: results.rows.filter((row) => isWin(row) && !row.absent).map(({ entrant }) => entrant.id),
  };
}

export function finishedCup(
  room: Room,
  rounds: readonly CupRound[],
  awards: readonly Award[],
  finishedMs: number,
): FinishedCup {
  const scores = room.scores.filter(({ hasStarted }) => hasStarted);
  const winners = matchWinners(scores);
  const standings = placesBy(scores, 'matchPoints').map(({ entrant, place }) => {
    const { id, name, look, skill, matchPoints: points } = entrant;
    return { entrant: { id, name, look, skill }, place, points, hasWon: winners.includes(entrant) };
  });
  const roomName = room.group?.name ?? null;
  const replayIds = rounds.map(({ replayId }) => replayId);
  const known = peopleKnown(room);
  const parts = standings.flatMap(({ entrant, place, hasWon }) => {
    const player = known.find(({ id }) => id === entrant.id)?.player;
    const summary = { roomName, place, hasWon, racerCount: standings.length, replayIds };
    return player === undefined ? [] : [{ player, summary }];
  });
  return { record: { roomName, finishedMs, standings, awards, rounds }, parts };
}
