import { signal } from '@preact/signals';
import type { NewRoom } from '../../shared/protocol/requests.js';
import { asRefusal, createRoom } from '../net/api.js';
import { showToast } from './messages.js';
import { type Purpose, rememberPurpose } from './purpose.js';
import { BASE, goToRoom } from './route.js';

export const isLaunching = signal(false);

/** Opens a room and goes there. */
export async function launch(
  wanted: NewRoom,
  purpose: Purpose,
  prepare?: (code: string) => void,
): Promise<void> {
  if (isLaunching.value) return;
  isLaunching.value = true;
  try {
    const { code } = await createRoom(BASE, wanted);
    rememberPurpose(code, purpose);
    prepare?.(code);
    goToRoom(code);
  } catch (error) {
    showToast(asRefusal(error).message);
  }
  isLaunching.value = false;
}
