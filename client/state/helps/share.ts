import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { Intent } from '../../../shared/protocol/intent.js';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import type { LinkStatus } from '../../net/connection.js';
import { preferences } from '../preferences.js';

interface Seat {
  readonly status: ReadonlySignal<LinkStatus>;
  readonly room: ReadonlySignal<RoomInfo | null>;
  readonly me: ReadonlySignal<MemberInfo | undefined>;
  readonly isHost: ReadonlySignal<boolean>;
  send(intent: Intent): void;
}

/** Tells the room of this player's helps, and of their pace where that is theirs alone to set. Returns a way to stop. */
export function shareHelps(seat: Seat): () => void {
  const isSeated = computed(() => seat.status.value.name === 'connected' && seat.me.value !== undefined);
  const setsPace = computed(() => seat.isHost.value && seat.room.value?.allows.settings === false);
  let isInUse = false;
  return effect(() => {
    if (!isSeated.value) return;
    const helps = preferences.helps.value;
    const relaxed = setsPace.value ? preferences.relaxed.value : null;
    untracked(() => {
      const wasRelaxed = relaxed !== null && seat.room.value?.settings.relaxed;
      // Most players never use either, and have nothing to send.
      isInUse ||= Boolean(helps.length || relaxed || seat.me.value?.helps || wasRelaxed);
      if (!isInUse) return;
      seat.send({ type: 'helps', helps });
      if (relaxed !== null) seat.send({ type: 'pace', relaxed });
    });
  });
}
