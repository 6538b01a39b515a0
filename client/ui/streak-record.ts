import { streakIn } from '../../shared/formats/streak.js';
import type { RoomInfo } from '../../shared/protocol/messages.js';
import { t } from '../languages/translate.js';

export function recordText({ format, settings: { difficulty } }: RoomInfo): string {
  const record = streakIn(format).records[difficulty];
  return record ? t('room.record', { difficulty: t(`skill.${difficulty}`), count: record }) : '';
}
