import { signal } from '@preact/signals';
import { LADDER } from '../../shared/protocol/ladder.js';
import type { NewRoom } from '../../shared/protocol/requests.js';
import { asRefusal, createRoom } from '../net/api.js';
import { showToast } from './messages.js';
import { preferences } from './preferences.js';
import { BASE, goToRoom } from './route.js';
import { recall, remember } from './storage.js';
import type { Visit } from './visit.js';

export const isLaunching = signal(false);

/** What this tab opened a room for. A solo race skips the lobby, and a number is a stage of the ladder. */
type Purpose = 'party' | 'solo' | number;

function setPurpose(code: string, purpose: Purpose): void {
  remember('sessionStorage', `purpose.${code}`, purpose);
}

export function stageIn(code: string): number | null {
  const purpose = recall('sessionStorage', `purpose.${code}`);
  return typeof purpose === 'number' && purpose in LADDER ? purpose : null;
}

export function isSolo(code: string): boolean {
  return stageIn(code) !== null || recall('sessionStorage', `purpose.${code}`) === 'solo';
}

export async function launch(
  wanted: NewRoom,
  purpose: Purpose,
  prepare?: (code: string) => void,
): Promise<void> {
  if (isLaunching.value) return;
  isLaunching.value = true;
  try {
    const { code } = await createRoom(BASE, wanted);
    setPurpose(code, purpose);
    prepare?.(code);
    goToRoom(code);
  } catch (error) {
    showToast(asRefusal(error).message);
  }
  isLaunching.value = false;
}

export function playLadder(): void {
  const stage = preferences.stage.value;
  void launch({ settings: LADDER[stage]!.settings }, stage);
}

export function winStage(stage: number): void {
  preferences.stagesWon.value = Math.max(preferences.stagesWon.value, stage + 1);
  preferences.stage.value = Math.min(stage + 1, LADDER.length - 1);
}

/** On the ladder, this moves on to whichever stage is due. */
export function raceAgain(visit: Visit): void {
  const stage = preferences.stage.value;
  if (stageIn(visit.code) !== null && visit.room.value?.phase.name !== 'race') {
    setPurpose(visit.code, stage);
    visit.send({ type: 'configure', settings: LADDER[stage]!.settings });
  }
  visit.send({ type: 'start', sameMaze: false });
}

/** From the lobby on, a solo room is like any other. */
export function backToLobby(visit: Visit): void {
  setPurpose(visit.code, 'party');
  visit.send({ type: 'lobby' });
}
