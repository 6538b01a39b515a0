import type { VNode } from 'preact';
import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import type { TwistName } from '../../../shared/formats/cup/twists.js';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { POWER_LOOKS } from '../../mechanics/powers/powers.js';
import { emoteKeyName } from '../../ui/controls/names.js';
import { Avatar } from '../../ui/parts/avatar.js';
import { useKeys } from '../../ui/parts/hooks.js';
import { Icon, type IconName } from '../../ui/parts/icon.js';
import type { RoomProps } from '../../ui/room-props.js';
import { SofaVotes, VOTE_WAYS, VoteSign } from '../../ui/sofa/votes.js';

export const TWIST_ICONS: Record<TwistName, IconName> = {
  fog: 'fog',
  swarm: 'eye',
  sprint: 'stopwatch',
  storm: POWER_LOOKS.strike.sign,
  moles: POWER_LOOKS.drill.sign,
  turbo: 'dash',
  teams: 'cage',
  hunt: 'spark',
};
const MOST_FACES = 5;

/** Watchers only break ties, so their faces would make a losing choice look as if it led. */
export function countedVoters({ members }: RoomInfo, votes: object): readonly MemberInfo[] {
  const racers = members.filter(({ role }) => role === 'racer');
  return racers.some(({ id }) => id in votes) ? racers : members;
}

export function Vote({
  client,
  room,
  vote: { choices, votes },
}: RoomProps & { vote: NonNullable<CupInfo['vote']> }): VNode {
  const vote = (twist?: TwistName): void => twist && client.send({ type: 'vote', twist });
  useKeys((code) => vote(choices.find((_, index) => code === `Digit${index + 1}`)));
  const counted = countedVoters(room, votes);
  const isShared = client.ownIds.value.length > 1;
  return (
    <section class="card vote" aria-label={t('cup.vote')}>
      <h2>{t('cup.voteFor', { round: room.match.roundsPlayed + 1 })}</h2>
      {client.me.value?.role === 'spectator' && <p class="hint">{t('room.watchersVote')}</p>}
      {isShared && <SofaVotes client={client} choices={choices} />}
      <div class="presets">
        {choices.map((twist, index) => {
          const voters = counted.filter(({ id }) => votes[id] === twist);
          return (
            <button
              key={twist}
              data-way={isShared ? VOTE_WAYS[index] : undefined}
              title={t('race.shortcut', { key: emoteKeyName(index) })}
              aria-pressed={votes[client.me.value?.id ?? ''] === twist}
              onClick={() => vote(twist)}
            >
              <Icon name={TWIST_ICONS[twist]} />
              {t(`twist.${twist}`)}
              <small>{t(`twistBlurb.${twist}`)}</small>
              {isShared && <VoteSign choice={index} />}
              <span class="voters" role="img" aria-label={t('cup.votes', { count: voters.length })}>
                {voters
                  .slice(0, voters.length > MOST_FACES ? MOST_FACES - 1 : MOST_FACES)
                  .map(({ id, look }) => (
                    <Avatar key={id} look={look} />
                  ))}
                {voters.length > MOST_FACES && `+${voters.length - MOST_FACES + 1}`}
              </span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
