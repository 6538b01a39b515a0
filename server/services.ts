import type { Logger } from 'pino';
import type { Directory } from './cluster/directory.js';
import type { Config } from './config.js';
import type { Metrics } from './net/metrics.js';
import type { Reception } from './net/reception.js';
import type { Hall } from './rooms/hall.js';
import type { Archive } from './store/archive.js';

/** What routes and sockets are given to work with. */
export interface Services {
  readonly config: Config;
  readonly build: string;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly hall: Hall;
  readonly archive: Archive;
  readonly directory: Directory;
  readonly rooms: Reception;
}
