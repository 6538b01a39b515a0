import type { VNode } from 'preact';
import type { ListedRoom } from '../../../shared/protocol/group.js';
import { t } from '../../languages/translate.js';
import { isolated, listText } from '../../languages/words.js';
import { goToRoom } from '../../state/route.js';
import { DialogButton } from '../parts/dialog.js';
import { Icon } from '../parts/icon.js';
import { dateText } from './words.js';

const ROOMS_IN_VIEW = 2;

function titleOf({ name, people, regularCount }: ListedRoom): string {
  const more =
    regularCount > people.length ? [t('group.others', { count: regularCount - people.length })] : [];
  return name ?? listText([...people.map((person) => isolated(person.name)), ...more]);
}

/** It is no link and does not show the code, which a streamer may be hiding. */
function RoomButton({ room }: { room: ListedRoom }): VNode {
  const { code, holders, usedMs } = room;
  return (
    <button class="listed-room" onClick={() => goToRoom(code)}>
      <bdi translate={false}>{titleOf(room)}</bdi>{' '}
      {holders.length > 0 && (
        <small class="cup-holders">
          <Icon name="crown" />
          <bdi translate={false}>{listText(holders.map(isolated))}</bdi>
        </small>
      )}{' '}
      <small>{dateText(usedMs)}</small>
    </button>
  );
}

export function RoomList({ rooms }: { rooms: readonly ListedRoom[] }): VNode {
  // An evening alone with bots must not push a group's room out of view.
  const buttons = rooms
    .toSorted((a, b) => Number(a.regularCount === 1) - Number(b.regularCount === 1))
    .map((room) => <RoomButton key={room.code} room={room} />);
  return (
    <section
      class={rooms.length > ROOMS_IN_VIEW ? 'room-list long' : 'room-list'}
      aria-label={t('group.yourRooms')}
    >
      <h2>{t('group.yourRooms')}</h2>
      {buttons.slice(0, ROOMS_IN_VIEW)}
      {rooms.length > 1 && (
        <DialogButton icon="more" title={t('group.allRooms', { count: rooms.length })}>
          {buttons}
        </DialogButton>
      )}
    </section>
  );
}
