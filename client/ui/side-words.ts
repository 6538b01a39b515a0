import { streakIn } from '../../shared/formats/streak.js';
import type { ModeName } from '../../shared/modes/settings.js';
import type { RoomInfo } from '../../shared/protocol/messages.js';
import type { Look } from '../../shared/race/entrants.js';
import { t } from '../languages/translate.js';
import { type Kit, KITS } from '../mechanics/teams/kits.js';

const SIDES: Partial<
  Record<ModeName, readonly { name: Kit['name'] | 'runners' | 'hunters'; look?: Look }[]>
> = {
  teams: KITS,
  hunt: [{ name: 'runners' }, { name: 'hunters' }],
};

/** A side's name, with its look if it has a kit. Undefined in a mode with only one side, or none. */
export function sideIn(mode: ModeName, side: number): { name: string; look?: Look } | undefined {
  const found = SIDES[mode]?.[side];
  return found && { ...found, name: t(`side.${found.name}`) };
}

export function recordText({ format, settings: { difficulty } }: RoomInfo): string {
  const record = streakIn(format).records[difficulty];
  return record ? t('room.record', { difficulty: t(`skill.${difficulty}`), count: record }) : '';
}
