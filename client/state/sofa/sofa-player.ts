import { type ReadonlySignal, signal } from '@preact/signals';
import type { ErrorName } from '../../../shared/protocol/errors.js';
import type { Intent } from '../../../shared/protocol/intent.js';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import type { Helps } from '../../../shared/race/helps.js';
import { Connection, type LinkStatus } from '../../net/connection.js';
import type { Transport } from '../../net/link.js';
import type { Session } from '../../net/session.js';
import { racesOn, type SofaSeat } from '../../net/shared-race.js';
import type { Greeting } from '../build.js';
import { persona } from '../preferences.js';
import type { Device } from './devices.js';
import type { SofaRegular } from './regulars.js';

/** The stay in a room of the player whose screen it is. */
export interface SofaOwner {
  readonly code: string;
  readonly transport: Transport;
  readonly connection: Connection;
  readonly greeting: Greeting;
  readonly status: ReadonlySignal<LinkStatus>;
  readonly room: ReadonlySignal<RoomInfo | null>;
  readonly me: ReadonlySignal<MemberInfo | undefined>;
  send(intent: Intent): void;
}

/** Someone who shares the screen, with a connection of their own for as long as their device is there. */
export class SofaPlayer implements SofaSeat {
  /** Null until the room has seated them. */
  readonly memberId = signal<string | null>(null);
  /** Counts their snapshots, after each of which the server knows of no direction that is held. */
  readonly snapshots = signal(0);
  private readonly link = signal<Connection | null>(null);
  private seat: string | undefined;

  constructor(
    private readonly owner: SofaOwner,
    readonly regular: SofaRegular,
    public device: Device,
    private readonly onRefused: (reason: ErrorName) => void,
  ) {}

  private get connection(): Connection | null {
    return this.link.value;
  }

  get id(): string | null {
    return this.memberId.value;
  }

  get room(): RoomInfo | null {
    return this.owner.room.value;
  }

  get session(): Session | null {
    return this.connection?.liveSession ?? null;
  }

  get isPresent(): boolean {
    return this.connection !== null;
  }

  connect(): void {
    if (this.connection) return;
    const { owner, regular } = this;
    const connection: Connection = new Connection({
      transport: owner.transport,
      code: owner.code,
      seat: this.seat,
      introduce: () => ({ ...owner.greeting, ...persona(regular), sofa: regular.number }),
      onChange: (notice) => {
        if (connection !== this.connection) return;
        this.seat = connection.seat;
        if (notice?.type === 'welcome') this.memberId.value = notice.id;
        // The first word of the room comes after each welcome, and a request needs one.
        if (notice?.type === 'room') this.setHelps(regular.helps.value);
        if (notice?.type === 'snapshot') this.snapshots.value++;
        if (connection.status.name === 'closed') this.onRefused(connection.status.reason);
      },
    });
    connection.session.runRacesWith(racesOn(owner.connection.session.clock));
    this.link.value = connection;
  }

  /** The seat stays, and the room sees someone who is away. */
  hangUp(): void {
    const { connection } = this;
    this.link.value = null;
    connection?.close();
  }

  wake(): void {
    this.connection?.wake();
  }

  setHelps(helps: Helps): void {
    this.regular.helps.value = helps;
    this.send({ type: 'helps', helps });
  }

  send(intent: Intent): void {
    this.session?.send(intent);
  }
}
