import { type ErrorName, isRetried } from '../../shared/protocol/errors.js';
import type { RoomAddress } from '../../shared/protocol/messages.js';
import type { Hello } from '../../shared/protocol/requests.js';
import { asRefusal } from './api.js';
import type { Transport } from './link.js';
import { type Notice, Session } from './session.js';

const UPKEEP_MS = 200;
const FIRST_RETRIES_MS = [200, 500, 1000];
const RETRY_MS = 2000;
/** A tab may wait for hours at an empty room, so it knocks less and less often. */
const [KNOCK_STEP_MS, LONGEST_KNOCK_MS] = [100, 10_000];
/** Someone who has no seat yet has nothing to wait for, and is better told. */
const TRIES_WITHOUT_SEAT = 4;

export type LinkStatus =
  | { readonly name: 'connecting' | 'connected' }
  | { readonly name: 'retrying' | 'closed'; readonly reason: ErrorName };

export interface ConnectionOptions {
  readonly transport: Transport;
  readonly code: string;
  readonly seat?: string;
  /** Read on each attempt, so that a reconnection brings the latest name. */
  readonly introduce: () => Omit<Hello, 'code' | 'seat' | 'isLeaving'>;
  /** Called for every message but a frame, and with null when the status changes. */
  readonly onChange: (notice: Notice | null) => void;
}

/** Keeps a session linked to its room. Each attempt asks the way again, since a room may have moved. */
export class Connection {
  readonly session = new Session(() => performance.now());
  status: LinkStatus = { name: 'connecting' };
  address: RoomAddress | null = null;
  seat: string | undefined;
  private isLeaving = false;
  private failures = 0;
  private knocks = 0;
  private attempt = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly upkeepTimer = setInterval(() => this.upkeep(), UPKEEP_MS);

  constructor(private readonly options: ConnectionOptions) {
    this.seat = options.seat;
    void this.connect();
  }

  /** Null unless it is connected. */
  get liveSession(): Session | null {
    return this.status.name === 'connected' ? this.session : null;
  }

  /** For when the tab is shown again or the network is back. */
  wake(): void {
    if (this.status.name === 'connected') this.session.resync();
    else if (this.status.name === 'retrying') void this.connect();
  }

  /** Gives up the seat. It goes on trying until the server has heard, so that nobody is left waiting. */
  leave(): void {
    this.isLeaving = true;
    if (this.seat === undefined) this.close();
    else if (this.status.name === 'connected') this.session.send({ type: 'leave' });
    else if (this.status.name !== 'closed') void this.connect();
  }

  /** Hangs up, and the seat stays. */
  close(reason: ErrorName = 'left'): void {
    this.hangUp();
    clearInterval(this.upkeepTimer);
    this.setStatus({ name: 'closed', reason });
  }

  private upkeep(): void {
    if (this.status.name !== 'connected') return;
    if (this.session.isLinkDead) this.fail('unreachable');
    else this.session.keepTime();
  }

  private async connect(): Promise<void> {
    this.hangUp();
    const { attempt } = this;
    try {
      const address = await this.options.transport.find(this.options.code, this.seat);
      if (attempt === this.attempt) this.open(address);
    } catch (error) {
      if (attempt === this.attempt) this.fail(asRefusal(error).reason);
    }
  }

  private open(address: RoomAddress): void {
    this.address = address;
    const hello: Hello = {
      ...this.options.introduce(),
      code: address.code,
      seat: this.seat,
      ...(this.isLeaving && { isLeaving: true }),
    };
    this.session.attach(this.options.transport.open(address, hello), (notice) => this.take(notice));
  }

  private take(message: Notice): void {
    if (message.type === 'closed') return this.fail(message.reason);
    if (message.type === 'welcome') {
      this.seat = message.seat;
      this.failures = 0;
      this.status = { name: 'connected' };
    }
    this.options.onChange(message);
  }

  private fail(reason: ErrorName): void {
    // A room that is moving or empty is known to exist, so it is worth the wait.
    const isKnown =
      this.seat !== undefined || this.knocks > 0 || reason === 'moving' || reason === 'nobody-here';
    if (!isRetried(reason) || !(isKnown || this.failures + 1 < TRIES_WITHOUT_SEAT)) return this.close(reason);
    this.hangUp();
    const waitMs =
      reason === 'nobody-here'
        ? Math.min(RETRY_MS + this.knocks++ * KNOCK_STEP_MS, LONGEST_KNOCK_MS)
        : (FIRST_RETRIES_MS[this.failures++] ?? RETRY_MS);
    // Spread out, so that a whole server's players do not all come back in the same instant.
    this.retryTimer = setTimeout(() => void this.connect(), waitMs * (0.75 + Math.random() / 2));
    this.setStatus({ name: 'retrying', reason });
  }

  private hangUp(): void {
    this.attempt++;
    clearTimeout(this.retryTimer);
    this.session.detach();
  }

  private setStatus(status: LinkStatus): void {
    this.status = status;
    this.options.onChange(null);
  }
}
