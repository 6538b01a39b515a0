import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import type { CupRound } from '../../../shared/formats/cup/record.js';
import type { Tally } from '../../../shared/formats/cup/tally.js';
import type { Room } from '../room/room.js';

/** Its handicaps are of those who have raced with one or been given one, and they carry from cup to cup. */
export interface CupState extends Omit<CupInfo, 'waits'> {
  /** By id, over the match so far. */
  readonly tallies: Readonly<Record<string, Tally>>;
  readonly rounds: readonly CupRound[];
}

export type Cup = Room<CupState>;
