/**
 * Shares out turns of the event loop among dear jobs, such as building a level. Many can be asked for at the same
 * instant, and run one after another they would hold up every race.
 */
export class Turns {
  /** The address that has waited longest comes first. */
  private readonly waiting = new Map<string, (() => void)[]>();

  /** Resolves in a turn of the event loop that no other job gets. */
  take(address: string): Promise<void> {
    if (this.waiting.size === 0) setImmediate(() => this.giveNext());
    return new Promise((go) => this.waiting.set(address, [...(this.waiting.get(address) ?? []), go]));
  }

  /** Runs one connection's jobs: each at once, unless it is dear or an earlier one still waits. */
  inOrder(address: string, onError: (error: unknown) => void): (job: () => void, isDear: boolean) => void {
    let backlog = 0;
    let last = Promise.resolve();
    return (job, isDear) => {
      if (!isDear && backlog === 0) return job();
      backlog++;
      last = last
        .then(() => (isDear ? this.take(address) : undefined))
        .then(job)
        .catch(onError)
        .finally(() => backlog--);
    };
  }

  private giveNext(): void {
    const [address, [go, ...rest]] = this.waiting.entries().next().value!;
    this.waiting.delete(address);
    if (rest.length > 0) this.waiting.set(address, rest);
    if (this.waiting.size > 0) setImmediate(() => this.giveNext());
    go!();
  }
}
