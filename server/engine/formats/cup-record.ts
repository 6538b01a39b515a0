import type { Award } from '../../../shared/formats/cup/awards.js';
import type { CupRound } from '../../../shared/formats/cup/record.js';
import { matchWinners, placesBy } from '../../../shared/formats/match.js';
import { isWin } from '../../../shared/race/standings.js';
import { type FinishedCup, peopleKnown } from '../room/room.js';
import type { Cup } from './cup-state.js';
import type { Finished } from './format.js';

export function roundOf({ match, format }: Cup, { results, record }: Finished): CupRound {
  return {
    number: match.roundsPlayed,
    replayId: record.id,
    world: results.level.world,
    twist: format.twist,
    winnerIds: results.rows.filter((row) => isWin(row) && !row.absent).map(({ entrant }) => entrant.id),
    ...(record.isOfClass && { isOfClass: true }),
  };
}

export function finishedCup(
  room: Cup,
  { results: { rows } }: Finished,
  awards: readonly Award[],
  finishedMs: number,
): FinishedCup {
  const { rounds } = room.format;
  const scores = room.scores.filter(({ matchPoints }) => matchPoints > 0);
  const winners = matchWinners(scores);
  const standings = placesBy(scores, 'matchPoints').map(({ entrant, place }) => {
    const { id, name, look, skill, matchPoints } = entrant;
    const points = matchPoints - (rows.find((row) => row.entrant.id === id)?.points ?? 0);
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
