import { allAtOnce, type Steps } from '../shared/steps.js';

/** Does one step of a job. True once the job has ended. */
type Job = () => boolean;

/**
 * Shares out turns of the event loop among dear jobs, such as building a level or proving a maze. Many can be asked for
 * at the same instant, and run one after another they would hold up every race.
 */
export class Turns {
  /** The address that has waited longest comes first. Only one job is ever half done, since a proof takes megabytes. */
  private readonly waiting = new Map<string, Job[]>();

  /** Each step gets a turn of the event loop that no other job gets. */
  run(address: string, steps: Steps<void>): Promise<void> {
    if (this.waiting.size === 0) setImmediate(() => this.giveNext());
    return new Promise((resolve, reject) => {
      const job: Job = () => {
        try {
          if (!steps.next().done) return false;
          resolve();
        } catch (error) {
          reject(error);
        }
        return true;
      };
      this.waiting.set(address, [...(this.waiting.get(address) ?? []), job]);
    });
  }

  /** Runs one connection's jobs: each at once, unless it is dear or an earlier one still waits. */
  inOrder(address: string, onError: (error: unknown) => void): (steps: Steps<void>, isDear: boolean) => void {
    let backlog = 0;
    let last = Promise.resolve();
    return (steps, isDear) => {
      if (!isDear && backlog === 0) return allAtOnce(steps);
      backlog++;
      last = last
        .then(() => (isDear ? this.run(address, steps) : allAtOnce(steps)))
        .catch(onError)
        .finally(() => backlog--);
    };
  }

  private giveNext(): void {
    const [address, [job, ...rest]] = this.waiting.entries().next().value!;
    if (job!()) {
      this.waiting.delete(address);
      if (rest.length > 0) this.waiting.set(address, rest);
    }
    if (this.waiting.size > 0) setImmediate(() => this.giveNext());
  }
}
