import type { WorldName } from '../../maze/worlds.js';
import type { Entrant } from '../../race/entrants.js';
import type { Placed } from '../match.js';
import type { Award } from './awards.js';
import type { TwistName } from './twists.js';

// These are stored, so they may only gain optional fields.

export interface CupRound {
  /** From 1. A round that was raced in another mode is left out. */
  readonly number: number;
  readonly replayId: string;
  readonly world: WorldName;
  readonly twist: TwistName | null;
  readonly winnerIds: readonly string[];
  /** Its replay has made-up names. */
  readonly isOfClass?: boolean;
}

export interface CupStanding extends Placed {
  /** Before the final. They set its start, and the final sets the places. */
  readonly points: number;
  readonly hasWon: boolean;
}

/** A finished cup. Anyone with its link can read it, so it holds no room code. */
export interface CupRecord {
  readonly roomName: string | null;
  readonly finishedMs: number;
  /** Best first. */
  readonly standings: readonly CupStanding[];
  readonly awards: readonly Award[];
  readonly rounds: readonly CupRound[];
}

/** One person's part in a cup, as their history shows it. */
export interface CupSummary extends Pick<CupRecord, 'roomName'>, Pick<CupStanding, 'place' | 'hasWon'> {
  readonly racerCount: number;
  readonly replayIds: readonly string[];
}

export interface RecentCup extends CupSummary {
  readonly id: string;
  readonly finishedMs: number;
}

export interface ShownCup extends CupRecord {
  /** Replays expire before their cup does. These are the ones that are left. */
  readonly replayIds: readonly string[];
}

export function championsOf({ standings }: CupRecord): Entrant[] {
  return standings.filter(({ hasWon }) => hasWon).map(({ entrant }) => entrant);
}
