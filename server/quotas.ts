import { hash } from 'node:crypto';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type ErrorName, Refusal } from '../shared/protocol/errors.js';
import type { Config } from './config.js';
import { ADDRESSES_PER_TUNNEL, isTunnelled, TUNNEL } from './engine/manager/tunnel.js';

const MINUTE_SECONDS = 60;
const DAY_SECONDS = 86_400;
/** Short, so that a whole allowance spent at once holds nobody else up for long. */
const BURST_SECONDS = 10;
/** In a burst, for each connection that an address may have. A tab that is reconnecting stays well within these. */
const JOINS_PER_CONNECTION = 3;
const LOOKUPS_PER_CONNECTION = 15;
/** In a burst, for each percent of a core that an address's rooms may take. Checking its replays may take as much again. */
const CHECKING_MS_PER_PERCENT = BURST_SECONDS * 10;
/** Daily runs are counted apart, so that other races cannot keep a school off the board. Their best are kept for ever. */
const DAILY_SHARE = 0.1;
/** Cups outlast their replays, and the cap on replays does not count them. */
const CUP_SHARE = 0.05;

function accountsOf(address: string): string[] {
  return isTunnelled(address) ? [address, TUNNEL] : [address];
}

/** So much in each span of time for each address, then a named refusal. */
class Quota {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly allowance: number,
    seconds: number,
    private readonly refusal: ErrorName,
  ) {
    this.limiter = new RateLimiterMemory({ points: allowance, duration: seconds });
  }

  async spend(address: string): Promise<void> {
    // A full tunnel is refused uncounted, or each invented address would take memory.
    if (isTunnelled(address) && (await this.hasReached(TUNNEL))) throw new Refusal(this.refusal);
    // What a visitor is refused does not count against the tunnel.
    for (const account of accountsOf(address)) {
      const { consumedPoints } = await this.limiter.penalty(account);
      if (consumedPoints > this.allowanceOf(account)) throw new Refusal(this.refusal);
    }
  }

  /** For a cost that is only known afterwards. */
  async record(address: string, amount: number): Promise<void> {
    if (amount > 0) for (const account of accountsOf(address)) await this.limiter.penalty(account, amount);
  }

  async isUsedUp(address: string): Promise<boolean> {
    for (const account of accountsOf(address)) if (await this.hasReached(account)) return true;
    return false;
  }

  private allowanceOf(account: string): number {
    return this.allowance * (account === TUNNEL ? ADDRESSES_PER_TUNNEL : 1);
  }

  private async hasReached(account: string): Promise<boolean> {
    const used = await this.limiter.get(account);
    return used !== null && used.msBeforeNext > 0 && used.consumedPoints >= this.allowanceOf(account);
  }
}

export type Quotas = Readonly<
  Record<
    | 'rooms'
    | 'wrongCodes'
    | 'joins'
    | 'lookups'
    | 'reads'
    | 'checkingMs'
    | 'replayBytes'
    | 'dailyBytes'
    | 'cupBytes',
    Quota
  >
>;

export function createQuotas(config: Config): Quotas {
  const connections = config.connectionsPerAddress;
  return {
    rooms: new Quota(config.roomsPerMinute, MINUTE_SECONDS, 'too-many-rooms'),
    wrongCodes: new Quota(config.wrongCodesPerMinute, MINUTE_SECONDS, 'too-many-guesses'),
    joins: new Quota(connections * JOINS_PER_CONNECTION, BURST_SECONDS, 'too-many-requests'),
    lookups: new Quota(connections * LOOKUPS_PER_CONNECTION, BURST_SECONDS, 'too-many-requests'),
    reads: new Quota(config.readRate * BURST_SECONDS, BURST_SECONDS, 'too-many-requests'),
    checkingMs: new Quota(config.cpuPerAddress * CHECKING_MS_PER_PERCENT, BURST_SECONDS, 'too-many-requests'),
    replayBytes: new Quota(config.replayMbPerAddress * 1e6, DAY_SECONDS, 'too-many-replays'),
    dailyBytes: new Quota(config.replayMbPerAddress * 1e6 * DAILY_SHARE, DAY_SECONDS, 'too-many-replays'),
    cupBytes: new Quota(config.replayMbPerAddress * 1e6 * CUP_SHARE, DAY_SECONDS, 'too-many-replays'),
  };
}

/** What stands for an address in a room, which is written to the database. */
export function addressKey(address: string): string {
  return (isTunnelled(address) ? TUNNEL : '') + hash('sha256', address);
}
