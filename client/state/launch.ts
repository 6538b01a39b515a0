import { signal } from '@preact/signals';
import type { Refusal } from '../../shared/protocol/errors.js';
import type { RoomAddress, RoomInfo } from '../../shared/protocol/messages.js';
import type { NewRoom } from '../../shared/protocol/requests.js';
import { PRESETS, type Settings } from '../../shared/modes/settings.js';
import { refusalText } from '../languages/words.js';
import { asRefusal, createRoom, isServerAway, patienceMs } from '../net/api.js';
import { reloadForNewBuild } from './build.js';
import { showToast } from './messages.js';
import { isGameCached } from './offline/cache.js';
import { localEngine } from './offline/engine.js';
import { preferences } from './preferences.js';
import { rememberRoom } from './recent-rooms.js';
import { BASE, goToRoom, route } from './route.js';
import { recall, remember } from './storage.js';

const FIRST_ROOM: NewRoom = { settings: PRESETS['Party cup'] };

/** A tap that shows nothing for this long seems to have been missed. */
const SLOW_MS = 700;

export const isLaunching = signal(false);
export const isLaunchSlow = signal(false);

/** On the server, or if that does not answer, on this device. The daily race is the server's alone. */
async function openRoom(wanted: NewRoom): Promise<RoomAddress> {
  if (wanted.daily || !isGameCached()) return createRoom(BASE, wanted);
  // Friends can come only through the server, so a slow one is worth the wait.
  const isWorthWaiting = !wanted.solo && wanted.stage === undefined && !isServerAway();
  return createRoom(BASE, wanted, isWorthWaiting ? undefined : patienceMs()).catch((error: unknown) =>
    asRefusal(error).reason === 'unreachable' ? localEngine().create(wanted) : Promise.reject(error),
  );
}

function explain(refusal: Refusal): void {
  if (refusal.reason === 'stale-build') reloadForNewBuild();
  showToast(refusalText(refusal));
}

async function enter(
  create: () => Promise<RoomAddress>,
  goTo: (code: string) => void,
  fail: (refusal: Refusal) => void = explain,
): Promise<void> {
  if (isLaunching.value) return;
  isLaunching.value = true;
  const from = route.peek();
  const timer = setTimeout(() => (isLaunchSlow.value = true), SLOW_MS);
  try {
    const { code } = await create();
    preferences.isNew.value = false;
    // The wait may be long enough for the player to think better of it.
    if (route.peek() === from) goTo(code);
  } catch (error) {
    fail(asRefusal(error));
  }
  clearTimeout(timer);
  isLaunching.value = isLaunchSlow.value = false;
}

/** Opens a room and goes there. */
export function launch(wanted: NewRoom | (() => Promise<NewRoom>), prepare?: (code: string) => void): void {
  void enter(
    async () => openRoom(typeof wanted === 'function' ? await wanted() : wanted),
    (code) => {
      prepare?.(code);
      goToRoom(code);
    },
  );
}

/** Neither Back nor the menu then leads to the old room. */
function inPlaceOf(oldCode: string): (code: string) => void {
  return (code) => {
    rememberRoom(oldCode, { seat: null });
    route.value = { page: 'room', code };
  };
}

/** Opens a room that takes the place of the one on screen. */
export function relaunch(oldCode: string, wanted: NewRoom, orElse?: () => void): void {
  void enter(() => openRoom(wanted), inPlaceOf(oldCode), orElse);
}

function settingsOf({ settings, rivals }: RoomInfo): Settings {
  return { ...settings, rivals: rivals.map(({ skill }) => skill) };
}

/** The same, from a room on this device to one like it that friends can join. */
export function moveToServer(oldCode: string, room: RoomInfo): void {
  void enter(() => createRoom(BASE, { settings: settingsOf(room) }), inPlaceOf(oldCode));
}

/** A maze from the editor belongs to one evening, so it is left out. */
export function rememberSettings(room: RoomInfo): void {
  remember('localStorage', 'roomSettings', { ...settingsOf(room), customMaze: null });
}

/** Opens a room with the host's last settings. A first room is a Party cup, and so is one whose settings are refused. */
export function launchForFriends(): void {
  const settings = recall('localStorage', 'roomSettings');
  const wanted = typeof settings === 'object' && settings !== null ? { settings } : FIRST_ROOM;
  const open = (): Promise<RoomAddress> =>
    openRoom(wanted).catch((error: unknown) =>
      asRefusal(error).reason === 'bad-message' ? openRoom(FIRST_ROOM) : Promise.reject(error),
    );
  void enter(open, goToRoom);
}
