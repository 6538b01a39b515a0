import type { Logger } from 'pino';
import type { Directory } from './cluster/directory.js';
import type { Config } from './config.js';
import type { Metrics } from './metrics.js';
import type { Matchmaker } from './matchmaker.js';
import type { Quotas } from './quotas.js';
import type { RoomManager } from './engine/manager/room-manager.js';
import type { Saver } from './saving.js';
import type { Archive } from './store/archive.js';
import type { Retention } from './store/retention.js';
import type { Turns } from './turns.js';

/** What routes and sockets are given to work with. */
export interface Services {
  readonly config: Config;
  readonly build: string;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly manager: RoomManager;
  readonly archive: Archive;
  readonly retention: Retention;
  readonly quotas: Quotas;
  readonly turns: Turns;
  readonly directory: Directory;
  readonly matchmaker: Matchmaker;
  readonly saver: Saver;
  /** Logs what did not happen, with its cause in plain words. */
  readonly reportDatabaseFailure: (what: string, error: unknown) => void;
}
