import { minBy } from '../../base/lists.js';
import type { Entrant } from '../../race/entrants.js';
import { FEATS, type Tally } from './tally.js';

export interface Award {
  readonly entrant: Entrant;
  readonly feat: keyof Tally;
  readonly count: number;
}

interface Candidate {
  readonly entrant: Entrant;
  readonly tally: Tally;
}

/** An award that someone has already counts for this much less, so it is repeated only in a crowd. */
const REPEAT_PENALTY = 1;
/** Everybody has some of these, so they are awarded when nothing better stands out. */
const PLAIN_FEATS: readonly (keyof Tally)[] = ['steps', 'keys', 'dashes', 'podiums'];

/**
 * One award for everyone who did anything, each for what they did most of when set beside the best in the room.
 * People choose before bots. An award states its count, so it is true even if someone else did more.
 */
export function awardsFor(candidates: readonly Candidate[]): Award[] {
  const most = new Map(FEATS.map((feat) => [feat, Math.max(...candidates.map(({ tally }) => tally[feat]))]));
  const awards: Award[] = [];
  const merit = ({ entrant, feat, count }: Award): number =>
    count / most.get(feat)! -
    (PLAIN_FEATS.includes(feat) ? 0.3 : 0) -
    awards.filter((given) => given.feat === feat).length * REPEAT_PENALTY +
    (entrant.skill === null ? 100 : 0);
  let open = candidates.flatMap(({ entrant, tally }) =>
    FEATS.filter((feat) => tally[feat] > 0).map((feat) => ({ entrant, feat, count: tally[feat] })),
  );
  while (open.length > 0) {
    const best = minBy(open, (award) => -merit(award))!;
    awards.push(best);
    open = open.filter(({ entrant }) => entrant !== best.entrant);
  }
  return awards;
}
