import { randomUUID } from 'node:crypto';
import { explainRedisFailure } from '../remedies.js';
import { LEASE_MS } from './directory.js';
import { HEARTBEAT_MS, type Registry } from './registry.js';
import type { StandbyLeases } from './standby-leases.js';

/** A process stops trusting its lease well before anyone else sees it end. */
const TRUSTED_MS = LEASE_MS - 2 * HEARTBEAT_MS;

export interface LeaseParts {
  readonly processId: string;
  readonly registry: Registry;
  readonly standby: StandbyLeases;
  /** Gets a line for the operator when Redis is lost, and another when it is back. */
  readonly tell: (line: string) => void;
  readonly nowMs: () => number;
  /** Others may own its rooms by now. */
  readonly onLapse: () => void;
}

/** A process's right to run rooms. It must be renewed without a break, and after one the process is a new owner. */
export class Lease {
  owner: string;
  reachesRedis = false;
  private isInOutage = false;
  private trustedUntilMs: number | null = null;

  constructor(private readonly parts: LeaseParts) {
    this.owner = this.newOwner();
  }

  /** Whether it still holds. The first call to find that it does not reports the lapse. */
  check(): boolean {
    if (this.trustedUntilMs === null) return false;
    if (this.parts.nowMs() < this.trustedUntilMs) return true;
    this.owner = this.newOwner();
    this.trustedUntilMs = null;
    this.parts.onLapse();
    return false;
  }

  /** Renews it in Redis, or else in the database. True if Redis had lost it. */
  async renew(load: number, isFull: boolean): Promise<boolean> {
    const { registry, standby, tell, nowMs } = this.parts;
    const wasHeld = this.check();
    const { owner } = this;
    const askedMs = nowMs();
    try {
      const wasKnown = await registry.renew(owner, load, isFull);
      if (this.isInOutage) tell('Redis is working now.');
      this.isInOutage = false;
      this.reachesRedis = true;
      this.extend(owner, askedMs);
      return !wasKnown;
    } catch (error) {
      if (!this.isInOutage) tell(`New rooms are refused. ${explainRedisFailure(error)}`);
      this.isInOutage = true;
      this.reachesRedis = false;
      if (wasHeld && (await standby.renew(owner))) this.extend(owner, askedMs);
      return false;
    }
  }

  private extend(owner: string, askedMs: number): void {
    this.check();
    if (owner === this.owner) this.trustedUntilMs = Math.max(this.trustedUntilMs ?? 0, askedMs + TRUSTED_MS);
  }

  private newOwner(): string {
    return `${this.parts.processId}:${randomUUID()}`;
  }
}
