import { allAtOnce, type Steps } from '../shared/base/steps.js';

/** Does one step of a job. True once the job has ended. */
type Job = () => boolean;

/** Jobs get this much of each turn of the event loop, and the rest of the step that runs over. */
const SHARE_MS = 4;

/**
 * Spreads costly jobs over turns of the event loop: opening a room, seating a player, proving a maze or building a level.
 * Many can be asked for at the same instant, and run one after another they would hold up every race.
 */
export class Turns {
  /** The address that has waited longest comes first. Only one job is ever half done, since a proof takes megabytes. */
  private readonly waiting = new Map<string, Job[]>();

  constructor(private readonly nowMs: () => number) {}

  run<Result>(address: string, steps: Steps<Result>): Promise<Result> {
    if (this.waiting.size === 0) setImmediate(() => this.takeTurn());
    return new Promise((resolve, reject) => {
      const job: Job = () => {
        try {
          const step = steps.next();
          if (!step.done) return false;
          resolve(step.value);
        } catch (error) {
          reject(error);
        }
        return true;
      };
      const jobs = this.waiting.get(address) ?? [];
      jobs.push(job);
      this.waiting.set(address, jobs);
    });
  }

  /** For what the server makes once for everyone. */
  readonly runOwn = <Result>(steps: Steps<Result>): Promise<Result> => this.run('the server', steps);

  /** Runs one connection's jobs: each at once, unless it is costly or an earlier one still waits. */
  inOrder(
    address: string,
    onError: (error: unknown) => void,
  ): (steps: Steps<void>, isCostly: boolean) => void {
    let backlog = 0;
    let last = Promise.resolve();
    return (steps, isCostly) => {
      if (!isCostly && backlog === 0) return allAtOnce(steps);
      backlog++;
      last = last
        .then(() => (isCostly ? this.run(address, steps) : allAtOnce(steps)))
        .catch(onError)
        .finally(() => backlog--);
    };
  }

  private takeTurn(): void {
    const endMs = this.nowMs() + SHARE_MS;
    do this.step();
    while (this.waiting.size > 0 && this.nowMs() < endMs);
    if (this.waiting.size > 0) setImmediate(() => this.takeTurn());
  }

  private step(): void {
    const [longest] = this.waiting;
    if (!longest) return;
    const [address, jobs] = longest;
    if (!jobs[0]?.()) return;
    jobs.shift();
    this.waiting.delete(address);
    if (jobs.length > 0) this.waiting.set(address, jobs);
  }
}
