import { matchWinners } from '../../shared/formats/match.js';
import type { RoomInfo } from '../../shared/protocol/messages.js';
import { t } from '../languages/translate.js';
import { isolated, listText } from '../languages/words.js';

/** Who has won the match, as a sentence. */
export function matchVerdict({ scores }: RoomInfo): string {
  const names = matchWinners(scores).map(({ name }) => isolated(name));
  return t('room.matchVerdict', { count: names.length, names: listText(names) });
}
