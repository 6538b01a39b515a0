import { io, type Socket } from 'socket.io-client';
import { type ErrorName, isRetried } from '../../shared/protocol/errors.js';
import { EVENT, type RoomAddress, type ServerMessage } from '../../shared/protocol/messages.js';
import type { Hello, Request } from '../../shared/protocol/requests.js';
import { urlFor } from '../../shared/protocol/urls.js';
import { asRefusal, findRoom } from './api.js';
import { type Notice, Session } from './session.js';
import { onMessage } from './socket.js';

const UPKEEP_MS = 200;
const RETRY_MS = [200, 500, 1000, 2000];
/** Someone who has no seat yet has nothing to wait for, and is better told. */
const TRIES_WITHOUT_SEAT = 4;
/** Some proxies hold a WebSocket's upgrade and never answer. Socket.IO tries polling after an error, but not after that. */
const WEBSOCKET_TIMEOUT_MS = 5000;
const POLLING_TIMEOUT_MS = 8000;

/** Servers to which a WebSocket has timed out. Polling goes first there, until it manages to upgrade. */
const pollingFirst = new Set<string>();

export type LinkStatus =
  | { readonly name: 'connecting' | 'connected' }
  | { readonly name: 'retrying' | 'closed'; readonly reason: ErrorName };

export interface ConnectionOptions {
  readonly base: string;
  readonly code: string;
  readonly seat?: string;
  /** Read on each attempt, so that a reconnection brings the latest name. */
  readonly introduce: () => Omit<Hello, 'code' | 'seat' | 'isLeaving'>;
  /** Called for every message but a frame, and with null when the status changes. */
  readonly onChange: (notice: Notice | null) => void;
}

/** Keeps a session connected to its room. Each attempt asks the way again, since a room may have moved. */
export class Connection {
  readonly session = new Session(
    (request) => this.send(request),
    () => performance.now(),
  );
  status: LinkStatus = { name: 'connecting' };
  address: RoomAddress | null = null;
  seat: string | undefined;
  private socket: Socket | null = null;
  private isLeaving = false;
  private failures = 0;
  private attempt = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly upkeepTimer = setInterval(() => this.upkeep(), UPKEEP_MS);

  constructor(private readonly options: ConnectionOptions) {
    this.seat = options.seat;
    void this.connect();
  }

  /** True where a proxy or a network has blocked WebSockets. */
  get isPolling(): boolean {
    return this.socket?.io.engine.transport.name === 'polling';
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

  /** Socket.IO would hold what is sent offline and deliver it later, as stale key presses. */
  private send(request: Request): void {
    if (this.socket?.connected) this.socket.emit(EVENT, request);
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
      const address = await findRoom(this.options.base, this.options.code, this.seat);
      if (attempt === this.attempt) this.open(address);
    } catch (error) {
      if (attempt === this.attempt) this.fail(asRefusal(error).reason);
    }
  }

  private open(address: RoomAddress): void {
    this.address = address;
    const url = new URL(urlFor(this.options.base, address.socketPath));
    const hello: Hello = {
      ...this.options.introduce(),
      code: address.code,
      seat: this.seat,
      ...(this.isLeaving && { isLeaving: true }),
    };
    const startsByPolling = pollingFirst.has(url.origin);
    this.socket = io(url.origin, {
      path: url.pathname,
      auth: hello,
      transports: startsByPolling ? ['polling', 'websocket'] : ['websocket', 'polling'],
      tryAllTransports: true,
      reconnection: false,
      forceNew: true,
      timeout: startsByPolling ? POLLING_TIMEOUT_MS : WEBSOCKET_TIMEOUT_MS,
    })
      .on('connect_error', ({ message }) => {
        if (message === 'timeout') pollingFirst.add(url.origin);
        this.fail('unreachable');
      })
      .on('disconnect', () => this.fail('unreachable'));
    this.socket.io.engine.once('upgrade', () => pollingFirst.delete(url.origin));
    onMessage(this.socket, (message) => this.receive(message));
  }

  private receive(message: ServerMessage): void {
    this.session.receive(message);
    if (typeof message === 'string') return;
    if (message.type === 'closed') return this.fail(message.reason);
    if (message.type === 'welcome') {
      this.seat = message.seat;
      this.failures = 0;
      this.status = { name: 'connected' };
    }
    this.options.onChange(message);
  }

  private fail(reason: ErrorName): void {
    // A room that is moving is known to exist, so it is worth the wait.
    const hasHope = this.seat !== undefined || reason === 'moving' || this.failures + 1 < TRIES_WITHOUT_SEAT;
    if (!isRetried(reason) || !hasHope) return this.close(reason);
    this.hangUp();
    // Spread out, so that a whole server's players do not all come back in the same instant.
    const waitMs = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]! * (0.75 + Math.random() / 2);
    this.retryTimer = setTimeout(() => void this.connect(), waitMs);
    this.setStatus({ name: 'retrying', reason });
  }

  private hangUp(): void {
    this.attempt++;
    clearTimeout(this.retryTimer);
    this.socket?.off().offAny().disconnect();
    this.socket = null;
  }

  private setStatus(status: LinkStatus): void {
    this.status = status;
    this.options.onChange(null);
  }
}
