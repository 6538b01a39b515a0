import type { ResultRow } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { gapText } from '../../languages/words.js';

/** A headline and a sentence. A ghost has always finished. */
export function ghostVerdict(mine: ResultRow, ghost: ResultRow): [title: string, detail: string] {
  const [ticks, ghostTicks] = [mine.finishTick, ghost.finishTick!];
  if (ticks === null) return [t('results.ghostWins'), t('results.onlyGhostOut')];
  if (ticks === ghostTicks) return [t('results.deadHeat'), t('results.ghostTied')];
  const gap = gapText(ticks - ghostTicks);
  return ticks < ghostTicks
    ? [t('results.ghostBeaten'), t('results.youFaster', { gap })]
    : [t('results.ghostWins'), t('results.ghostFaster', { gap })];
}
