import type { VNode } from 'preact';
import { hadFinal, placesBy } from '../../../shared/formats/match.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { Who } from '../parts/avatar.js';

export function MatchTable({ room, ownIds }: { room: RoomInfo; ownIds?: readonly string[] }): VNode {
  const { match, scores, members, rivals } = room;
  const isMatch = match.rounds > 1;
  // After a final, the points no longer explain the places.
  const showsPoints = isMatch && !hadFinal(scores);
  const hasLeft = (id: string): boolean => ![...members, ...rivals].some((person) => person.id === id);
  return (
    <>
      <h2>
        {isMatch
          ? t('room.matchAfter', { round: match.roundsPlayed, rounds: match.rounds })
          : t('room.allRaces')}
      </h2>
      <table aria-label={t('common.standings')}>
        <thead>
          <tr>
            <th aria-label={t('common.place')}>#</th>
            <th class="grow">{t('common.racer')}</th>
            {showsPoints && <th>{t('room.match')}</th>}
            <th>{t('room.total')}</th>
          </tr>
        </thead>
        <tbody>
          {placesBy(scores, isMatch ? 'matchPoints' : 'totalPoints').map(({ entrant, place }) => (
            <tr key={entrant.id} class={ownIds?.includes(entrant.id) ? 'me' : undefined}>
              <td class={`place place-${place}`}>{place}</td>
              <td class="grow">
                <Who person={entrant} note={hasLeft(entrant.id) ? t('common.left') : undefined} />
              </td>
              {showsPoints && <td>{entrant.matchPoints}</td>}
              <td>{entrant.totalPoints}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
