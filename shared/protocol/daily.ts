import type { Look } from './people.js';

export interface BoardEntry {
  /** Equal times share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly look: Look;
  readonly ticks: number;
  /** Also the entry's id, for `mazerush board remove`. */
  readonly replayId: string;
}

/** Days are UTC, written `2030-01-31`. */
export interface DailyBoard {
  readonly day: string;
  readonly today: string;
  readonly nextInMs: number;
  /** A maze link's text. */
  readonly maze: string;
  readonly top: readonly BoardEntry[];
  readonly mine: BoardEntry | null;
  readonly total: number;
  /** Recent days that have a board, newest first. */
  readonly days: readonly string[];
}
