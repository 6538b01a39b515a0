import type { VNode } from 'preact';
import type { Entrant, RoomInfo, Score } from '../../../shared/protocol/messages.js';
import { Avatar, Who } from '../parts/avatar.js';

export interface Placed {
  readonly entrant: Entrant;
  readonly place: number;
}

export function matchPlaces(scores: readonly Score[]): (Placed & { entrant: Score })[] {
  return scores.map((entrant) => ({
    entrant,
    place: scores.findIndex((other) => other.matchPoints === entrant.matchPoints) + 1,
  }));
}

export function Podium({ placed }: { placed: readonly Placed[] }): VNode {
  return (
    <ol class="podium" aria-label="Podium">
      {placed.slice(0, 3).map(({ entrant, place }) => (
        <li key={entrant.id} class={`place-${place}`}>
          <Avatar look={entrant.look} />
          <bdi>{entrant.name}</bdi>
          <b>{place}</b>
        </li>
      ))}
    </ol>
  );
}

export function MatchTable({ room, myId }: { room: RoomInfo; myId?: string }): VNode {
  const isMatch = room.settings.rounds > 1;
  const scores = isMatch
    ? room.scores
    : room.scores
        .map((score) => ({ ...score, matchPoints: score.totalPoints }))
        .toSorted((a, b) => b.totalPoints - a.totalPoints);
  return (
    <>
      <h2>
        {isMatch ? `Match after round ${room.roundsPlayed} of ${room.settings.rounds}` : 'All races so far'}
      </h2>
      <table aria-label="Standings">
        <thead>
          <tr>
            <th aria-label="Place">#</th>
            <th class="grow">Racer</th>
            {isMatch && <th>Match</th>}
            <th>Total</th>
          </tr>
        </thead>
        <tbody>
          {matchPlaces(scores).map(({ entrant, place }) => (
            <tr key={entrant.id} class={entrant.id === myId ? 'me' : undefined}>
              <td class={`place place-${place}`}>{place}</td>
              <td class="grow">
                <Who person={entrant} />
              </td>
              {isMatch && <td>{entrant.matchPoints}</td>}
              <td>{entrant.totalPoints}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
