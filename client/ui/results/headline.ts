import type { Outcome } from '../../../shared/formats/match.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';

export function headline(
  { of, winners }: Omit<Outcome, 'placed'>,
  racerCount: number,
  myId: string | undefined,
  isCup = false,
): string {
  const prize = of === 'match' ? (isCup ? 'cup' : 'match') : isCup ? 'round' : 'race';
  const [winner, ...others] = winners;
  if (of === 'race' && racerCount === 1) return winner ? t('results.finished') : t('results.over');
  if (!winner) return t('results.nobody', { prize });
  if (winners.some(({ id }) => id === myId))
    return others.length > 0 ? t('results.shared') : t('results.youWin', { prize });
  return others.length > 0
    ? t('results.deadHeat')
    : t('results.theyWin', { prize, name: isolated(winner.name) });
}
