import type { ResultRow } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { gapText } from '../../languages/words.js';

/** A headline and a sentence, whoever did or did not finish. */
export function ghostVerdict(mine: ResultRow, ghost: ResultRow): [title: string, detail: string] {
  const [ticks, ghostTicks] = [mine.finishTick, ghost.finishTick];
  if (ticks === null && ghostTicks === null)
    return [
      t('results.nobody', { prize: 'race' }),
      t('results.neitherOut', { count: mine.stepsLeft, ghost: ghost.stepsLeft }),
    ];
  if (ticks === null) return [t('results.ghostWins'), t('results.onlyGhostOut')];
  if (ghostTicks === null) return [t('results.ghostBeaten'), t('results.onlyYouOut')];
  if (ticks === ghostTicks) return [t('results.deadHeat'), t('results.ghostTied')];
  const gap = gapText(ticks - ghostTicks);
  return ticks < ghostTicks
    ? [t('results.ghostBeaten'), t('results.youFaster', { gap })]
    : [t('results.ghostWins'), t('results.ghostFaster', { gap })];
}
