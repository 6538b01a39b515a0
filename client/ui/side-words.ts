import type { Entrant, RoomInfo } from '../../shared/protocol/messages.js';
import type { Look } from '../../shared/protocol/people.js';
import type { ModeName } from '../../shared/protocol/settings.js';
import { KITS } from '../picture/kits.js';
import { capitalised, counted } from './words.js';

const SIDE_NAMES: Partial<Record<ModeName, readonly Pick<Entrant, 'name'>[]>> = {
  teams: KITS,
  hunt: [{ name: 'Runners' }, { name: 'Hunters' }],
};

/** A side's name, with its look if it has a kit. Undefined in a mode with only one side, or none. */
export function sideIn(mode: ModeName, side: number): { name: string; look?: Look } | undefined {
  return SIDE_NAMES[mode]?.[side];
}

export function recordText({ streak, settings: { difficulty } }: RoomInfo): string {
  const record = streak.records[difficulty];
  return record ? `This room's record on ${capitalised(difficulty)} is ${counted(record, 'maze')}.` : '';
}
