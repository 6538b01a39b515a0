import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { seatChanges } from '../../state/leaving.js';
import { rememberTabSeat, roomWithSeat } from '../../state/recent-rooms.js';
import { goToRoom } from '../../state/route.js';
import { useLoaded } from '../parts/hooks.js';

/** It does not show the code, which a streamer may be hiding. */
export function RejoinButton(): VNode | null {
  const { value: room } = useLoaded(roomWithSeat, seatChanges.value);
  if (!room) return null;
  const rejoin = (): void => {
    rememberTabSeat(room.code, room.seat);
    goToRoom(room.code);
  };
  return (
    <button class="accent" onClick={rejoin}>
      {t('home.rejoin')}
    </button>
  );
}
