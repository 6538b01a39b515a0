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
        <small class="holder">
          <Icon name="crown" />
          <bdi translate={false}>{listText(holders.map(isolated))}</bdi>
        </small>
      )}{' '}
      <small>{dateText(usedMs)}</small>
    </button>
  );
}

export function RoomList({ rooms }: { rooms: readonly ListedRoom[] }): VNode {
  const buttons = rooms.map((room) => <RoomButton key={room.code} room={room} />);
  const isLong = rooms.length > ROOMS_IN_VIEW;
  return (
    <section class={isLong ? 'room-list long' : 'room-list'} aria-label={t('group.yourRooms')}>
      <h2>{t('group.yourRooms')}</h2>
      {buttons.slice(0, ROOMS_IN_VIEW)}
      {isLong && (
        <DialogButton icon="more" title={t('group.allRooms', { count: rooms.length })}>
          {buttons}
        </DialogButton>
      )}
    </section>
  );
}
