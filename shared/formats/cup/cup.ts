import type { Handicap } from './handicap.js';
import type { TwistName } from './twists.js';

/** On the next round's twist. */
export interface Vote {
  readonly choices: readonly TwistName[];
  /** By member id. */
  readonly votes: Readonly<Record<string, TwistName>>;
}

/** A party's match. With one round it has handicaps, but no twists and no awards. */
export interface CupInfo {
  readonly name: 'cup';
  /** By id, for the next race. */
  readonly handicaps: Readonly<Record<string, Handicap>>;
  /** That of the round under way, or the last one. */
  readonly twist: TwistName | null;
  /** Open from the end of one round to the start of the next, unless that is the final. */
  readonly vote: Vote | null;
  /** By id, how long each racer waits at the start of the final. Null until that is the next round. */
  readonly waits: Readonly<Record<string, number>> | null;
}

/** Empty unless the room is a cup with handicaps on. */
export function handicapsIn(
  format: { readonly name: string } & Partial<Omit<CupInfo, 'name'>>,
): CupInfo['handicaps'] {
  return format.handicaps ?? {};
}
