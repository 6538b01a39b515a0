import { signal } from '@preact/signals';
import type { RoomAddress, RoomInfo } from '../../shared/protocol/messages.js';
import type { NewRoom } from '../../shared/protocol/requests.js';
import { PRESETS } from '../../shared/modes/settings.js';
import { refusalText } from '../languages/words.js';
import { asRefusal, createRoom } from '../net/api.js';
import { showToast } from './messages.js';
import { preferences } from './preferences.js';
import { BASE, goToRoom } from './route.js';
import { recall, remember } from './storage.js';

const FIRST_ROOM: NewRoom = { settings: PRESETS['Party cup'] };

export const isLaunching = signal(false);

async function enter(create: () => Promise<RoomAddress>, prepare?: (code: string) => void): Promise<void> {
  if (isLaunching.value) return;
  isLaunching.value = true;
  try {
    const { code } = await create();
    prepare?.(code);
    preferences.isNew.value = false;
    goToRoom(code);
  } catch (error) {
    showToast(refusalText(asRefusal(error)));
  }
  isLaunching.value = false;
}

/** Opens a room and goes there. */
export function launch(wanted: NewRoom | (() => Promise<NewRoom>), prepare?: (code: string) => void): void {
  void enter(async () => createRoom(BASE, typeof wanted === 'function' ? await wanted() : wanted), prepare);
}

/** A maze from the editor belongs to one evening, so it is left out. */
export function rememberSettings({ settings, rivals }: RoomInfo): void {
  remember('localStorage', 'roomSettings', {
    ...settings,
    customMaze: null,
    rivals: rivals.map(({ skill }) => skill),
  });
}

/** Opens a room with the host's last settings. A first room is a Party cup, and so is one whose settings are refused. */
export function launchForFriends(): void {
  const settings = recall('localStorage', 'roomSettings');
  const wanted = typeof settings === 'object' && settings !== null ? { settings } : FIRST_ROOM;
  void enter(() =>
    createRoom(BASE, wanted).catch((error: unknown) =>
      asRefusal(error).reason === 'bad-message' ? createRoom(BASE, FIRST_ROOM) : Promise.reject(error),
    ),
  );
}
