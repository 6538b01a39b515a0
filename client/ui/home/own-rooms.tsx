import type { VNode } from 'preact';
import type { ListedRoom } from '../../../shared/protocol/group.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { callApi } from '../../net/api.js';
import { seatChanges } from '../../state/leaving.js';
import { preferences } from '../../state/preferences.js';
import { type RecentRoom, rememberTabSeat, roomWithSeat } from '../../state/recent-rooms.js';
import { BASE, goToRoom } from '../../state/route.js';
import { remembered } from '../../state/storage.js';
import { useGroupParts } from '../group/use-group-parts.js';
import { useLoaded } from '../parts/hooks.js';

/** The server's last answer shows at once, so that the buttons under the list do not jump when the next one comes. */
const listed = remembered<{ profile?: string; rooms?: readonly ListedRoom[] }>(
  'ownRooms',
  {},
  (value) => value instanceof Object,
);

async function refreshRooms(profile: string): Promise<void> {
  listed.value = { profile, rooms: await callApi(BASE, paths.ownRooms, { profile }) };
}

function rejoin({ code, seat }: RecentRoom): void {
  rememberTabSeat(code, seat);
  goToRoom(code);
}

/** The room where a seat is waiting, and the kept rooms. Neither shows a code, which a streamer may be hiding. */
export function OwnRooms(): VNode {
  const profile = preferences.profile.value;
  const { value: seated } = useLoaded(roomWithSeat, seatChanges.value);
  useLoaded(() => refreshRooms(profile), profile + seatChanges.value);
  const { rooms: kept = [] } = listed.value.profile === profile ? listed.value : {};
  const rooms = kept.filter(({ code }) => code !== seated?.code);
  const parts = useGroupParts(rooms.length > 0);
  return (
    <>
      {parts && <parts.RoomList rooms={rooms} />}
      {seated && (
        <button class="accent" onClick={() => rejoin(seated)}>
          {t('home.rejoin')}
        </button>
      )}
    </>
  );
}
