import type { VNode } from 'preact';
import type { ListedRoom } from '../../../shared/protocol/group.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { callApi } from '../../net/api.js';
import { seatChanges } from '../../state/leaving.js';
import { preferences } from '../../state/preferences.js';
import { type RecentRoom, rememberTabSeat, roomWithSeat } from '../../state/recent-rooms.js';
import { BASE, goToRoom } from '../../state/route.js';
import { useGroupParts } from '../group/use-group-parts.js';
import { useLoaded } from '../parts/hooks.js';

function rejoin({ code, seat }: RecentRoom): void {
  rememberTabSeat(code, seat);
  goToRoom(code);
}

/** The room where a seat is waiting, and the kept rooms. Neither shows a code, which a streamer may be hiding. */
export function OwnRooms(): VNode {
  const profile = preferences.profile.value;
  const { value: seated } = useLoaded(roomWithSeat, seatChanges.value);
  const kept = useLoaded(
    () => callApi<ListedRoom[]>(BASE, paths.ownRooms, { profile }),
    profile + seatChanges.value,
  );
  const rooms = (kept.value ?? kept.last ?? []).filter(({ code }) => code !== seated?.code);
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
