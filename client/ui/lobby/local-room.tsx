import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { moveToServer } from '../../state/launch.js';
import type { RoomProps } from '../room-props.js';

/** In the invitation's place, in a room that nobody else can reach. */
export function LocalRoomNote({ client, room }: RoomProps): VNode {
  return (
    <div class="invite">
      <p>{t('invite.local')}</p>
      <div class="row">
        <button class="accent" onClick={() => moveToServer(client.code, room)}>
          {t('invite.tryServer')}
        </button>
      </div>
    </div>
  );
}
