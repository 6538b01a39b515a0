import type { VNode } from 'preact';
import { MODE_TERMS, placesIn } from '../../../shared/modes/terms.js';
import { t } from '../../languages/translate.js';
import { useGroupParts } from '../group/use-group-parts.js';
import { MODE_SUMMARIES } from '../modes/summaries.js';
import { Page } from '../parts/page.js';
import { MatchTable } from '../results/match.js';
import type { RoomProps } from '../room-props.js';
import { Chat } from './chat.js';
import { Invite, Screens } from './invite.js';
import { Members } from './members.js';
import { LeaveButton, Readiness, ReadyButton, RoleButton } from './room-buttons.js';
import { SettingsPanel } from './settings.js';

const MOST_IN_ONE_COLUMN = 8;

export function Lobby({ sofa, ...props }: RoomProps & { sofa?: VNode }): VNode {
  const { client, room } = props;
  const racers = room.members.filter(({ role }) => role === 'racer').length;
  const places = placesIn(room.settings);
  const isAlone = room.members.length === 1 && room.rivals.length === 0 && places > 1;
  const isShort = racers + room.rivals.length < MODE_TERMS[room.settings.mode].racers.least;
  const { group } = room;
  const parts = useGroupParts(group !== null);
  const actions = (
    <>
      <Readiness {...props} />
      <RoleButton client={client} />
      {client.isHost.value && (isAlone || isShort) && (
        <button
          class="accent"
          onClick={() =>
            client.fillWithBots(MODE_SUMMARIES[room.settings.mode].bots.slice(Math.max(0, racers - 1)))
          }
        >
          {t('lobby.fill')}
        </button>
      )}
      {client.isHost.value ? (
        <button class="primary" onClick={() => client.send({ type: 'start', sameMaze: false })}>
          {t('lobby.start')}
        </button>
      ) : (
        client.me.value?.role === 'racer' && <ReadyButton client={client} label={t('room.ready')} />
      )}
    </>
  );
  return (
    <Page
      class={room.members.length > MOST_IN_ONE_COLUMN ? 'lobby crowded' : 'lobby'}
      title={group?.name ? <bdi translate={false}>{group.name}</bdi> : t('lobby.title')}
      tools={<LeaveButton client={client} room={room} />}
      actions={actions}
    >
      {group && parts && <parts.GroupPanel {...props} group={group} />}
      <section class="card" aria-label={t('invite.button')}>
        <h2>{t('invite.title')}</h2>
        <Invite {...props} />
      </section>
      <section class="card players">
        <h2>
          {t('members.title')}{' '}
          <small>{t('members.racing', { count: racers, places, locked: room.locked })}</small>
        </h2>
        <Members {...props} />
        <Screens {...props} />
        {sofa}
        {room.match.rounds > 1 && room.match.roundsPlayed > 0 && (
          <MatchTable room={room} ownIds={client.ownIds.value} />
        )}
      </section>
      <SettingsPanel {...props} />
      <Chat client={client} />
    </Page>
  );
}
