import type { Logger } from 'pino';
import type { Config } from './config.js';
import type { Keeper } from './keeper.js';
import type { Matchmaker } from './matchmaker.js';
import type { Saver, SavingServices } from './saving.js';
import type { StageRuns } from './stage-runs.js';
import type { Players } from './store/players.js';
import type { Turns } from './turns.js';

/** What routes and sockets are given to work with. */
export interface Services extends SavingServices {
  readonly config: Config;
  readonly build: string;
  readonly log: Logger;
  readonly turns: Turns;
  readonly matchmaker: Matchmaker;
  readonly saver: Saver;
  readonly keeper: Keeper;
  readonly players: Players;
  readonly stageRuns: StageRuns;
}
