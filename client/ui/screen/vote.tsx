import type { VNode } from 'preact';
import type { Vote } from '../../../shared/formats/cup/cup.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { countedVoters, TWIST_ICONS } from '../../formats/cup/vote.js';
import { t } from '../../languages/translate.js';
import { Avatar } from '../parts/avatar.js';
import { Icon } from '../parts/icon.js';

const MOST_FACES = 12;

/** The vote as it comes in. */
export function Tally({ room, vote: { choices, votes } }: { room: RoomInfo; vote: Vote }): VNode {
  const counted = countedVoters(room, votes);
  const tallies = choices.map((twist) => ({
    twist,
    voters: counted.filter(({ id }) => votes[id] === twist),
  }));
  const most = Math.max(1, ...tallies.map(({ voters }) => voters.length));
  return (
    <section class="card tv-vote" aria-label={t('cup.vote')}>
      <h2>{t('cup.voteFor', { round: room.match.roundsPlayed + 1 })}</h2>
      <ul>
        {tallies.map(({ twist, voters }) => (
          <li
            key={twist}
            class={voters.length === most ? 'ahead' : undefined}
            style={{ '--progress': voters.length / Math.max(1, counted.length) }}
          >
            <Icon name={TWIST_ICONS[twist]} />
            <div>
              <h3>
                {t(`twist.${twist}`)}
                <span class="faces">
                  {voters.slice(0, MOST_FACES).map(({ id, look }) => (
                    <Avatar key={id} look={look} />
                  ))}
                </span>
              </h3>
              <p>{t(`twistBlurb.${twist}`)}</p>
            </div>
            <b key={voters.length} role="img" aria-label={t('cup.votes', { count: voters.length })}>
              {voters.length}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}
