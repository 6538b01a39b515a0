import type { WorldName } from '../maze/worlds.js';
import type { ModeName } from '../modes/settings.js';

/** One person's part in a race, as their list of replays shows it. It is stored, so it may only gain optional fields. */
export interface RunSummary {
  readonly mode: ModeName;
  readonly world: WorldName;
  readonly stage?: number;
  readonly day?: string;
  readonly racerCount: number;
  readonly place: number;
  readonly hasWon: boolean;
  readonly ticks: number | null;
  /** It was relaxed or had a help, and so has no `ticks`. */
  readonly isAssisted?: true;
  /** For an assisted run, in place of `ticks`. */
  readonly hasFinished?: boolean;
}

export interface RecentRun extends RunSummary {
  readonly replayId: string;
  readonly racer: number;
  readonly savedMs: number;
}
