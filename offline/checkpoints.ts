import { createStore, del, delMany, entries, get, set } from 'idb-keyval';
import { type Checkpoint, checkpointOf, upgrade } from '../server/engine/checkpoints/checkpoint.js';
import type { Room } from '../server/engine/room/room.js';
import { DAY_MS } from '../shared/base/days.js';

// A reload ends the worker, so rooms are written down as on a server. Where the browser forbids that, they end with it.

interface Stored {
  readonly savedMs: number;
  readonly checkpoint: Checkpoint;
}

const store = createStore('mazerush.rooms', 'checkpoints');

export async function writeRoom(room: Room): Promise<void> {
  const stored: Stored = { savedMs: Date.now(), checkpoint: checkpointOf(room, false) };
  try {
    await set(room.code, stored, store);
  } catch {}
}

export async function readRoom(code: string): Promise<Checkpoint | null> {
  try {
    const stored = await get<Stored>(code, store);
    return stored ? upgrade(stored.checkpoint, (profile) => profile) : null;
  } catch {
    return null;
  }
}

export async function deleteRoom({ code }: Room): Promise<void> {
  try {
    await del(code, store);
  } catch {}
}

/** Those whose tab was closed. */
export async function deleteOldRooms(): Promise<void> {
  try {
    const old = (await entries<string, Stored>(store)).filter(
      ([, { savedMs }]) => savedMs < Date.now() - DAY_MS,
    );
    await delMany(
      old.map(([code]) => code),
      store,
    );
  } catch {}
}
