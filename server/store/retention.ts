import { DAY_MS } from '../../shared/base/days.js';
import type { Config } from '../config.js';
import { expireCups } from './cups.js';
import { expireKeptRooms, forgetDeletedRooms } from './kept-rooms.js';
import { expireReplays, trimReplays } from './replays.js';
import type { Store } from './store.js';

/** Adding up the store takes a while, so it is trimmed this far below its cap, and again when that is used up. */
const HEADROOM = 0.01;

/** Keeps the stored replays within their age and their total size, and kept rooms and cups within their age. */
export class Retention {
  private bytesSinceTrim = 0;
  private lastRun = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly limits: Pick<Config, 'replayDays' | 'maxReplayMb' | 'roomDays'>,
    private readonly dateMs: () => number,
    private readonly reportFailure: (error: unknown) => void,
  ) {}

  /** Resolves once the store is within its cap. */
  noteSaved(bytes: number): Promise<void> {
    const maxBytes = this.limits.maxReplayMb * 1e6;
    this.bytesSinceTrim += bytes;
    return maxBytes > 0 && this.bytesSinceTrim >= maxBytes * HEADROOM ? this.enforce() : this.lastRun;
  }

  /** Runs take turns, or two would each delete the same excess. */
  enforce(): Promise<void> {
    this.bytesSinceTrim = 0;
    return (this.lastRun = this.lastRun.then(() => this.run()).catch(this.reportFailure));
  }

  private async run(): Promise<void> {
    const { replayDays, maxReplayMb, roomDays } = this.limits;
    const db = await this.store.database();
    if (replayDays > 0) await expireReplays(db, this.dateMs() - replayDays * DAY_MS);
    if (maxReplayMb > 0) await trimReplays(db, maxReplayMb * 1e6 * (1 - HEADROOM));
    await forgetDeletedRooms(db, this.dateMs());
    if (roomDays > 0)
      for (const expire of [expireKeptRooms, expireCups]) await expire(db, this.dateMs() - roomDays * DAY_MS);
  }
}
