import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';
import { moveToServer } from '../../state/launch.js';
import type { RoomProps } from '../room-props.js';

/** In the invitation's place, in a room that nobody else can reach. */
export function LocalRoomNote({ client, room }: RoomProps): VNode {
  // Only its settings would move, so it must have nothing else to lose.
  const canMove = room.raceCount === 0 && room.members.length === 1 && room.playlist.mazes.length === 0;
  return (
    <div class="invite">
      <p>{sentences(t('invite.local'), !canMove && t('invite.openAnother'))}</p>
      {canMove && (
        <div class="row">
          <button class="accent" onClick={() => moveToServer(client.code, room)}>
            {t('invite.tryServer')}
          </button>
        </div>
      )}
    </div>
  );
}
