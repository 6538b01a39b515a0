import type { StageRun } from '../formats/tour/medals.js';
import type { WorldName } from '../maze/worlds.js';
import type { ModeName } from '../modes/settings.js';
import type { ReplayFile } from './replay-file.js';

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

/** A finished race, for the browser of someone who ran it. It is stored there, so it too may only gain optional fields. */
export interface OwnRace {
  readonly run: RecentRun;
  readonly file: ReplayFile;
  readonly stageRun?: StageRun;
}
