import { sum } from '../../../shared/base/lists.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import { TICK_MS } from '../../../shared/race/rules.js';
import { COUNTDOWN_MS, RIVAL_LEAD_TICKS } from '../../../shared/race/timing.js';
import { isTunnelled } from './tunnel.js';
import type { Room } from '../room/room.js';

/** Work counts for less and less, and is mostly forgotten after this long. */
const MEMORY_MS = 5000;
/** No one piece of work counts for more, since the machine may have stood still in the middle of it. */
const LONGEST_WORK_MS = 150;
/** Setting a race up plays its bots up to this far ahead, which makes it a sample of the race. */
const TRIAL_MS = RIVAL_LEAD_TICKS * TICK_MS;
/** Past this share of the process's time, with the sockets' own work on top, frames would soon run late. */
const BUSY_SHARE = 0.7;
/** A full party takes less than this, and its cup goes on in a busy process too. */
const MODEST_SHARE = 0.03;

/** A share of the process's time, which fades from `sinceMs` on. */
interface Load {
  readonly share: number;
  readonly sinceMs: number;
}

function faded(load: Load | undefined, nowMs: number): number {
  return load ? load.share * Math.exp(-Math.max(0, nowMs - load.sinceMs) / MEMORY_MS) : 0;
}

/** Measures what the rooms that each address opened cost, and admits races by that. It knows nothing of what makes a race dear. */
export class Workload {
  private readonly byOpener = new Map<string, Load>();
  /** What new races are expected to cost. Each fades from its start, just as fast as the measured cost comes in. */
  private readonly trials = new Map<Room, Load>();

  constructor(
    private readonly nowMs: () => number,
    private readonly sharePerAddress: number,
  ) {}

  get isBusy(): boolean {
    return this.loadOf(() => true) > BUSY_SHARE;
  }

  measuredShare({ opener }: Room): number {
    return faded(this.byOpener.get(opener), this.nowMs());
  }

  /** Counts the time since `startMs` as work for this room. */
  charge({ opener }: Room, startMs: number): void {
    const nowMs = this.nowMs();
    const share =
      faded(this.byOpener.get(opener), nowMs) + Math.min(nowMs - startMs, LONGEST_WORK_MS) / MEMORY_MS;
    this.byOpener.set(opener, { share, sinceMs: nowMs });
  }

  /** Sets a race up, and expects it to go on costing what that did. */
  tryOut<Race>(room: Room, setUp: () => Race): Race {
    const startMs = this.nowMs();
    const race = setUp();
    const share = Math.min(this.nowMs() - startMs, LONGEST_WORK_MS) / TRIAL_MS;
    this.trials.set(room, { share, sinceMs: startMs + COUNTDOWN_MS });
    return race;
  }

  /** Refuses a new race in this room while its opener's rooms take more than their share. */
  admit(room: Room): void {
    const own = this.loadOf((opener) => opener === room.opener, room);
    // A tunnel's addresses may be invented, one for each room.
    const together = isTunnelled(room.opener) ? this.loadOf(isTunnelled, room) : own;
    if (own > this.sharePerAddress || (together > MODEST_SHARE && this.isBusy))
      throw new Refusal('too-many-bots');
  }

  /** An address's work outlives its rooms, or closing them would wipe the slate. */
  release(room: Room): void {
    this.trials.delete(room);
    const longAgoMs = this.nowMs() - 10 * MEMORY_MS;
    for (const [opener, { sinceMs }] of this.byOpener) if (sinceMs < longAgoMs) this.byOpener.delete(opener);
  }

  private loadOf(counts: (opener: string) => boolean, restarting?: Room): number {
    const measured = [...this.byOpener].filter(([opener]) => counts(opener));
    const expected = [...this.trials].filter(
      ([room]) => room !== restarting && room.phase.name === 'race' && counts(room.opener),
    );
    const nowMs = this.nowMs();
    return sum([...measured, ...expected].map(([, load]) => faded(load, nowMs)));
  }
}
