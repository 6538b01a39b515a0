import { asSteps, type Steps } from '../shared/base/steps.js';
import { improves } from '../shared/formats/tour/progress.js';
import { Refusal } from '../shared/protocol/errors.js';
import { checkingStageRun, type Claim } from './engine/formats/stage-check.js';
import { addressKey } from './quotas.js';
import type { SavingServices } from './saving.js';
import { ConflictingResult } from './store/archive.js';
import type { Turns } from './turns.js';

/** Checks and stores the runs of stages that browsers send in, within each address's limits. */
export class StageRuns {
  /** By address. A check's cost is known only afterwards, so each waits for the one before. */
  private readonly latest = new Map<string, Promise<unknown>>();

  constructor(
    private readonly services: SavingServices,
    private readonly turns: Turns,
  ) {}

  /** It stores only a run that beats the player's best, so sending one twice changes nothing. */
  take(claim: Claim, address: string): Promise<void> {
    const taken = Promise.resolve(this.latest.get(address)).then(() => this.checkAndStore(claim, address));
    const ended = taken
      .catch(() => {})
      .finally(() => this.latest.get(address) === ended && this.latest.delete(address));
    this.latest.set(address, ended);
    return taken;
  }

  private async checkAndStore(claim: Claim, address: string): Promise<void> {
    const { archive, retention, quotas, manager } = this.services;
    const sender = addressKey(address);
    if (await quotas.replayBytes.isUsedUp(sender)) throw new Refusal('too-many-replays');
    if (await quotas.checkingMs.isUsedUp(address)) throw new Refusal('too-many-requests');
    const progress = await archive.progress(claim.player);
    const record = await this.runTimed(checkingStageRun(claim, manager.platform.limits), address);
    if (!record.tour || !improves(progress, record.tour)) return;
    // A round that was run again after a crash has two results under one id.
    const bytes = await archive
      .save(record)
      .catch((error: unknown) =>
        error instanceof ConflictingResult
          ? archive.save({ ...record, id: manager.platform.secret() })
          : Promise.reject(error),
      );
    await quotas.replayBytes.record(sender, bytes);
    void retention.noteSaved(bytes);
  }

  /** Each slice is a job of its own, so that nobody waits for a whole race before they are let into a room. */
  private async runTimed<Result>(steps: Steps<Result>, address: string): Promise<Result> {
    const { quotas, manager } = this.services;
    const { nowMs } = manager.platform;
    let spentMs = 0;
    const takeStep = (): IteratorResult<void, Result> => {
      const startMs = nowMs();
      try {
        return steps.next();
      } finally {
        spentMs += nowMs() - startMs;
      }
    };
    try {
      for (;;) {
        const step = await this.turns.run(address, asSteps(takeStep));
        if (step.done) return step.value;
      }
    } finally {
      await quotas.checkingMs.record(address, Math.ceil(spentMs));
    }
  }
}
