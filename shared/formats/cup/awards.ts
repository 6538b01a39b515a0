import { minBy } from '../../base/lists.js';
import type { Entrant } from '../../race/entrants.js';
import { type Feat, FEATS, RIVALRIES, type Rivalry, type Tally } from './tally.js';

export interface Award {
  readonly entrant: Entrant;
  readonly feat: Feat | Rivalry;
  readonly count: number;
  /** The other side of a rivalry. */
  readonly against?: Entrant;
}

interface Candidate {
  readonly entrant: Entrant;
  readonly tally: Tally;
}

/** Any less is not worth telling. */
const LEAST: Record<Award['feat'], number> = {
  hitsOn: 2,
  pipped: 1,
  wins: 2,
  hits: 3,
  hitsTaken: 3,
  dodges: 2,
  drills: 3,
  catches: 3,
  cleanRaces: 3,
  secondsInLead: 10,
  placesGained: 2,
};
/** Nor is less than this share of what the best in the room did. */
const LEAST_SHARE = 0.6;
/** As many as fit on the screen with the podium. */
const MOST_AWARDS = 6;

function claimsOf({ entrant, tally }: Candidate, all: readonly Candidate[]): Award[] {
  const others = all.map((other) => other.entrant).filter((other) => other !== entrant);
  return [
    ...RIVALRIES.flatMap((feat) =>
      others.map((against) => ({ entrant, feat, against, count: tally[feat][against.id] ?? 0 })),
    ),
    ...FEATS.map((feat) => ({ entrant, feat, count: tally[feat] })),
  ].filter(({ feat, count }) => count >= LEAST[feat]);
}

/**
 * At most one award each, for what they did most of when set beside the best in the room. People choose before bots,
 * and a rivalry comes before a feat as good. An award states its count, so it is true even if someone else did more.
 */
export function awardsFor(candidates: readonly Candidate[]): Award[] {
  const claims = candidates.flatMap((each) => claimsOf(each, candidates));
  const most = new Map<Award['feat'], number>();
  for (const { feat, count } of claims) most.set(feat, Math.max(count, most.get(feat) ?? 0));
  const share = ({ feat, count }: Award): number => count / most.get(feat)!;
  const merit = (award: Award): number =>
    share(award) + (award.against ? 0.01 : 0) + (award.entrant.skill === null ? 1 : 0);
  const awards: Award[] = [];
  let open = claims.filter((claim) => share(claim) >= LEAST_SHARE);
  while (open.length > 0 && awards.length < MOST_AWARDS) {
    const best = minBy(open, (award) => -merit(award))!;
    awards.push(best);
    open = open.filter(({ entrant, feat }) => entrant !== best.entrant && feat !== best.feat);
  }
  return awards;
}
