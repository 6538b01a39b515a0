import { Refusal } from '../../shared/protocol/errors.js';
import type { Config } from '../config.js';
import { checkpointOf } from '../engine/checkpoints/checkpoint.js';
import type { RoomManager } from '../engine/manager/room-manager.js';
import type { Room } from '../engine/room/room.js';
import {
  type Claim,
  claimRoom,
  codesNotOwnedBy,
  expireRooms,
  readRoom,
  type StoredRoom,
} from '../store/checkpoints.js';
import { promptly } from '../store/promptly.js';
import { DatabaseUnavailable, type Store } from '../store/store.js';
import { CheckpointWriter, RENEW_MS } from './checkpoint-writer.js';
import {
  type Directory,
  isFull,
  LEASE_MS,
  loadRoom,
  type Rescue,
  rescueFrom,
  type RoomLocation,
  unpackRoom,
} from './directory.js';

const EXPIRY_MS = 3_600_000;
/** How long a room waits for a server, so that one which is stopped for the night loses nothing. */
const KEEP_MS = 86_400_000;

/**
 * A server without Redis. It keeps its rooms in its database, where any other process can pick one up once this one
 * has let go or its lease has run out. Nothing routes between such processes, so until then a visitor is told to wait.
 * An outage must not stop races, so it runs its rooms even without a lease, until a write shows that one has been taken.
 */
export class DatabaseDirectory implements Directory {
  isReady = true;
  private readonly writer: CheckpointWriter;
  private readonly loading = new Map<string, Promise<void>>();
  private isInOutage = false;
  private timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly processId: string,
    private readonly manager: RoomManager,
    private readonly store: Store,
    private readonly config: Config,
    private readonly tell: (line: string) => void,
  ) {
    this.writer = new CheckpointWriter(manager, store, {
      failed: (error) => this.reportFailure(error),
      worked: () => this.reportRecovery(),
    });
  }

  async start(rescue: Rescue): Promise<void> {
    const expire = (): void => void this.expire(rescue).catch((error: unknown) => this.reportFailure(error));
    this.timers = [setInterval(() => void this.writer.flush(), RENEW_MS), setInterval(expire, EXPIRY_MS)];
    expire();
  }

  /** Races go on without the database. If another process takes a room meanwhile, the next write finds that out. */
  holdsLease(): boolean {
    return true;
  }

  async place(room: Room): Promise<RoomLocation | null> {
    if (!this.isReady) throw new Refusal('unavailable');
    if (isFull(this.manager, this.config)) throw new Refusal('server-full');
    if (this.manager.rooms.has(room.code)) return null;
    // A kept room may open again before its old row has gone. The new row then replaces that one.
    this.writer.ended.delete(room.code);
    const checkpoint = checkpointOf(room, false);
    this.manager.restore(checkpoint);
    const isOurs = await promptly(this.persist(checkpoint.room), true);
    return isOurs ? { code: room.code, owner: this.processId } : null;
  }

  async locate(code: string): Promise<RoomLocation | null> {
    const isFound = this.manager.rooms.has(code) || (await this.freeRoom(code)) !== null;
    return isFound ? { code, owner: this.processId } : null;
  }

  async peek(code: string): Promise<Room | null> {
    const stored = await this.read(code);
    return (stored && unpackRoom(stored.checkpoint)?.room) ?? null;
  }

  async load(code: string): Promise<void> {
    if (this.manager.rooms.has(code)) return;
    const loading = this.loading.get(code) ?? this.claim(code).finally(() => this.loading.delete(code));
    this.loading.set(code, loading);
    await loading;
  }

  async persist(room: Room): Promise<boolean> {
    await this.writer.write(room);
    return !this.writer.lost.has(room);
  }

  persistSoon(room: Room): void {
    void this.writer.write(room);
  }

  forget(room: Room): void {
    this.writer.delete(room);
  }

  async handOver(): Promise<void> {
    this.isReady = false;
    this.timers.forEach(clearInterval);
    await this.writer.handOver().catch((error: unknown) => {
      throw new Error(this.store.explain(error), { cause: error });
    });
  }

  private reportFailure(error: unknown): void {
    // The store itself says why it will not open.
    if (this.isInOutage || error instanceof DatabaseUnavailable) return;
    this.isInOutage = true;
    this.tell(`Rooms are not being saved. ${this.store.explain(error)}`);
  }

  private reportRecovery(): void {
    if (this.isInOutage) this.tell('Rooms are being saved again.');
    this.isInOutage = false;
  }

  private async read(code: string): Promise<StoredRoom | null> {
    return this.writer.ended.has(code) ? null : this.store.lookUp((db) => readRoom(db, code));
  }

  /** A stored room that this process may take. One from a later release is left for that release. */
  private async freeRoom(code: string): Promise<StoredRoom | null> {
    if (!this.isReady) throw new Refusal('moving');
    const stored = await this.read(code);
    if (!stored) return null;
    // Either way round, so that a clock which was set back cannot stretch a dead owner's lease.
    const leaseAgeMs = Math.abs(this.manager.platform.dateMs() - (stored.renewedMs ?? -Infinity));
    if (stored.owner !== this.writer.owner && leaseAgeMs < LEASE_MS) throw new Refusal('moving');
    return unpackRoom(stored.checkpoint) && stored;
  }

  private async claim(code: string): Promise<void> {
    const { manager, writer } = this;
    const stored = await this.freeRoom(code);
    if (!stored || !this.isReady) return;
    let claim: Claim | null;
    try {
      const db = await this.store.database();
      await writer.renewIfDue(db);
      claim = await claimRoom(db, stored, writer.owner, manager.platform.dateMs());
    } catch (error) {
      this.reportFailure(error);
      throw new Refusal('unavailable');
    }
    if (!claim || !this.isReady) return;
    const { checkpoint, claimedMs } = claim;
    loadRoom(manager, checkpoint, (room) => writer.claimedMs.set(room, claimedMs));
  }

  private async expire(rescue: Rescue): Promise<void> {
    const db = await this.store.database();
    for (const code of await codesNotOwnedBy(db, this.writer.owner)) {
      const stored = await readRoom(db, code);
      if (stored) await rescueFrom(stored.checkpoint, rescue);
    }
    const keepMs = Math.max(KEEP_MS, this.config.seatSeconds * 1000);
    await expireRooms(db, this.writer.owner, this.manager.platform.dateMs(), keepMs);
  }
}
