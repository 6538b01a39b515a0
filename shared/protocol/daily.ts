import type { DayTerms } from '../formats/daily.js';
import type { Look } from '../race/entrants.js';
import type { Medal } from '../race/medals.js';

export interface BoardEntry {
  /** Equal times share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly look: Look;
  readonly ticks: number;
  /** Also the entry's id, for `mazerush board remove`. */
  readonly replayId: string;
}

export interface OwnEntry extends BoardEntry {
  /** The time of the day's first finish. Null for an entry from before that was kept. */
  readonly firstTicks: number | null;
}

export interface DailyBoard {
  readonly day: string;
  readonly today: string;
  readonly nextInMs: number;
  /** A maze link's text. A maze in fog is withheld until its day is over. */
  readonly maze: string | null;
  readonly terms: DayTerms;
  readonly parTicks: number;
  readonly top: readonly BoardEntry[];
  readonly mine: OwnEntry | null;
  readonly total: number;
  /** Recent days that have a board, newest first. */
  readonly days: readonly string[];
  readonly streak: number;
  /** By day, for those of the calendar on which the player set a time. */
  readonly medals: Readonly<Record<string, Medal | null>>;
}
