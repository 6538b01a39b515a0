import { DEFAULT_SETTINGS, type RoomSettings } from '../../../shared/modes/settings.js';
import type { Room5 } from './checkpoint-5.js';
import { newSidesState, type SidesState } from '../room/room.js';

/** A room from before the modes with sides. */
export interface Room4 extends Omit<Room5, keyof SidesState | 'settings'> {
  readonly settings: Omit<RoomSettings, 'teams' | 'difficulty'>;
}

export interface Checkpoint4 {
  readonly version: 4;
  readonly room: Room4;
  readonly round: { readonly replayId: string } | null;
}

export function upgradeRoom4(room: Room4): Room5 {
  const { teams, difficulty } = DEFAULT_SETTINGS;
  return { ...room, ...newSidesState(), settings: { ...room.settings, teams, difficulty } };
}
