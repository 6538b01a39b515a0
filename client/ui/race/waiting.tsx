import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { Chat } from '../lobby/chat.js';
import { EndNowButton, LeaveButton } from '../lobby/room-buttons.js';
import { Page } from '../parts/page.js';
import type { RoomProps } from '../room-props.js';
import { Emotes } from './emotes.js';
import { hasStopped, PausePanel } from './pause.js';
import { Remarks } from './race-chat.js';
import { RaceMenu } from './race-menu.js';

/** For a watcher while a fogged race runs, if the host does not allow watching. */
export function WaitingForFogRace({ client, room }: RoomProps): VNode {
  const tools = (
    <>
      <RaceMenu client={client} room={room} />
      <LeaveButton client={client} room={room} />
    </>
  );
  return (
    <Page class="narrow" title={t('race.fogTitle')} tools={tools}>
      {hasStopped(room) ? (
        <PausePanel client={client} room={room} />
      ) : (
        <p class="card">{t('race.fogPrivate')}</p>
      )}
      <EndNowButton client={client} room={room} />
      <Chat client={client} />
      <Emotes client={client} />
      <Remarks client={client} room={room} />
    </Page>
  );
}
