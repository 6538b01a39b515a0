import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type ErrorName, Refusal } from '../shared/protocol/errors.js';
import type { Config } from './config.js';

/** So many a minute for each address, then a named refusal. */
class Quota {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly perMinute: number,
    private readonly refusal: ErrorName,
  ) {
    this.limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  async spend(address: string): Promise<void> {
    const { consumedPoints } = await this.limiter.penalty(address);
    if (consumedPoints > this.perMinute) throw new Refusal(this.refusal);
  }

  /** Refuses an address that has used up its quota, without spending any. */
  async check(address: string): Promise<void> {
    const used = await this.limiter.get(address);
    if (used && used.msBeforeNext > 0 && used.consumedPoints >= this.perMinute)
      throw new Refusal(this.refusal);
  }
}

export interface Quotas {
  readonly rooms: Quota;
  readonly wrongCodes: Quota;
}

export function createQuotas(config: Config): Quotas {
  return {
    rooms: new Quota(config.roomsPerMinute, 'too-many-rooms'),
    wrongCodes: new Quota(config.wrongCodesPerMinute, 'too-many-guesses'),
  };
}
