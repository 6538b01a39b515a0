import type { Outcome } from '../../../shared/match.js';

export function headline({ of, winners }: Outcome, racerCount: number, myId: string | undefined): string {
  const [winner, ...others] = winners;
  if (of === 'race' && racerCount === 1) return winner ? 'Finished!' : 'Race over';
  if (!winner) return of === 'race' ? 'Nobody finished' : 'Nobody wins the match';
  const prize = of === 'match' ? ' the match' : '';
  if (winners.some(({ id }) => id === myId))
    return others.length > 0 ? 'You share the win!' : `You win${prize}!`;
  // The marks round the name keep a right-to-left one from reordering the sentence.
  return others.length > 0 ? 'A dead heat' : `\u2068${winner.name}\u2069 wins${prize}`;
}
