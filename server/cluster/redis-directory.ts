import { Refusal } from '../../shared/protocol/errors.js';
import type { Config } from '../config.js';
import type { Operator } from '../operator.js';
import { explainRedisFailure } from '../remedies.js';
import type { RoomManager } from '../engine/manager/room-manager.js';
import type { Room } from '../engine/room/room.js';
import type { PackedRoom } from '../store/checkpoints.js';
import type { Store } from '../store/store.js';
import {
  type Directory,
  evictAll,
  isFull,
  packRoom,
  loadRoom,
  type Rescue,
  rescueFrom,
  type RoomLocation,
  unpackRoom,
} from './directory.js';
import { Lease } from './lease.js';
import { HEARTBEAT_MS, processOf, Registry } from './registry.js';
import { Revisions } from './revisions.js';
import { StandbyLeases } from './standby-leases.js';

const FLUSH_MS = 100;
const MOST_WRITES_AT_ONCE = 100;
/** A quiet room is written again this often, or Redis would expire it. */
const REFRESH_MS = 60_000;
/** Well within the time for which Redis keeps a room that has no owner. */
const RESCUE_MS = 30_000;
/** How long a room's end is remembered at most. A Redis that is in use takes snapshots more often than this, by default. */
const REMEMBER_ENDS_SECONDS = 600;

function refuseWhileDown(): never {
  throw new Refusal('unavailable');
}

/**
 * One process's part in a cluster. Processes never talk to each other: Redis says who owns a room,
 * and the owner loads it when its first member connects.
 */
export class RedisDirectory implements Directory {
  /** How long Redis, and so any snapshot, keeps a room that is not written again. */
  private readonly keepSeconds: number;
  private readonly registry: Registry;
  private readonly standby: StandbyLeases;
  private readonly lease: Lease;
  private readonly unwritten = new Set<Room>();
  /** Rooms that have been let go of, each with its revision, until Redis has heard so. */
  private readonly released = new Map<PackedRoom, number>();
  private readonly revisions = new Revisions();
  private timers: NodeJS.Timeout[] = [];
  private isLeaving = false;

  constructor(
    private readonly processId: string,
    private readonly manager: RoomManager,
    store: Store,
    private readonly config: Config & { redisUrl: string },
    private readonly operator: Operator,
  ) {
    this.keepSeconds = config.seatSeconds + (2 * REFRESH_MS) / 1000;
    this.registry = new Registry(config.redisUrl, this.keepSeconds, () => this.writeAllAgain());
    this.standby = new StandbyLeases(store);
    this.lease = new Lease({
      processId,
      registry: this.registry,
      standby: this.standby,
      tell: operator.tell,
      nowMs: manager.platform.nowMs,
      onLapse: () => {
        operator.log.error('the lease has lapsed: giving up every room');
        this.release();
      },
    });
  }

  get isReady(): boolean {
    return this.lease.reachesRedis && !this.isLeaving;
  }

  async start(rescue: Rescue): Promise<void> {
    // The first heartbeat reports a failure.
    await this.registry.connect().catch(() => {});
    await this.beat();
    // An outage is reported elsewhere, and the next turn tries again.
    const rescueSoon = (): void => void this.rescueUnowned(rescue).catch(() => {});
    this.timers = [
      setInterval(() => void this.beat(), HEARTBEAT_MS),
      setInterval(() => this.flush(), FLUSH_MS),
      setInterval(() => this.markAllUnwritten(), REFRESH_MS),
      setInterval(rescueSoon, RESCUE_MS),
    ];
    rescueSoon();
  }

  holdsLease(): boolean {
    return this.lease.check();
  }

  async place(room: Room): Promise<RoomLocation | null> {
    const answer = await this.registry.place(room.code, packRoom(room, false)).catch(refuseWhileDown);
    if (answer === 'full') throw new Refusal('server-full');
    return answer === 'taken' ? null : this.locationOf(room.code, answer);
  }

  async locate(code: string): Promise<RoomLocation | null> {
    this.lease.check();
    // Answering for its own rooms lets their members back in while Redis is down.
    if (this.manager.rooms.has(code)) return { code, owner: this.processId };
    // Redis may have gone back to before this process ended the room, or it may have been opened again since.
    const end = this.revisions.ended.get(code);
    if (end) await this.registry.write(code, 'ended', end.revision, '').catch(refuseWhileDown);
    const answer = await this.registry
      .locate(code, (owner) => this.standby.isAlive(owner))
      .catch(refuseWhileDown);
    return answer === 'none' ? null : this.locationOf(code, answer);
  }

  async peek(code: string): Promise<Room | null> {
    const stored = await this.registry.read(code).catch(refuseWhileDown);
    return (stored && unpackRoom(stored.checkpoint)?.room) ?? null;
  }

  async load(code: string): Promise<void> {
    if (this.manager.rooms.has(code)) return;
    const { owner } = this.lease;
    const stored = await this.registry.read(code).catch(refuseWhileDown);
    const isOurs = this.lease.check() && owner === this.lease.owner && !this.isLeaving;
    if (stored?.owner !== owner || !isOurs || this.manager.rooms.has(code)) return;
    if (loadRoom(this.manager, stored.checkpoint, (room) => this.revisions.adopt(room, stored.revision)))
      return;
    this.operator.log.error('a room was dropped: its checkpoint is of an unknown version');
    await this.registry.write(code, 'ended', stored.revision + 1, '');
  }

  async persist(room: Room): Promise<boolean> {
    this.unwritten.delete(room);
    if (!this.manager.holds(room)) return false;
    const revision = this.revisions.next(room);
    const isOurs = await this.registry
      .write(room.code, this.lease.owner, revision, packRoom(room, false))
      .catch(() => {
        this.unwritten.add(room);
        return true;
      });
    if (!isOurs && this.manager.holds(room)) this.manager.evict(room, 'moving');
    return isOurs;
  }

  persistSoon(room: Room): void {
    // Changes count while Redis is out of reach too, so that a room in use outranks an older copy of itself.
    this.revisions.next(room);
    this.unwritten.add(room);
  }

  forget(room: Room): void {
    this.writeEnd(room.code, this.revisions.end(room, this.manager.platform.nowMs()));
  }

  async handOver(): Promise<void> {
    this.isLeaving = true;
    this.timers.forEach(clearInterval);
    this.lease.check();
    const { owner } = this.lease;
    this.release();
    try {
      // Sent together, in order, so no room is given back to this process as it leaves.
      await Promise.all([this.registry.stopTakingRooms(owner), this.writeReleased()]);
      await this.registry.endLease(owner);
    } catch (error) {
      if (this.released.size > 0) throw new Error(explainRedisFailure(error), { cause: error });
    } finally {
      this.registry.close();
    }
  }

  private async rescueUnowned(rescue: Rescue): Promise<void> {
    if (!(await this.registry.takeTurn('rescue', RESCUE_MS - HEARTBEAT_MS))) return;
    for await (const code of this.registry.unowned()) {
      const stored = await this.registry.read(code);
      if (stored) await rescueFrom(stored.checkpoint, rescue);
    }
  }

  private locationOf(code: string, owner: string): RoomLocation {
    if (owner === 'unsure') refuseWhileDown();
    return { code, owner: processOf(owner) };
  }

  private async beat(): Promise<void> {
    const { manager } = this;
    this.revisions.forgetEndsBefore(
      manager.platform.nowMs() - Math.min(this.keepSeconds, REMEMBER_ENDS_SECONDS) * 1000,
    );
    const wasLost = await this.lease.renew(
      manager.memberCount + manager.rooms.size,
      isFull(manager, this.config),
    );
    if (wasLost) this.writeAllAgain();
    if (this.isReady) await this.writeReleased().catch(() => {});
  }

  /** Restores whatever Redis has forgotten. */
  private writeAllAgain(): void {
    this.markAllUnwritten();
    for (const [code, { revision }] of this.revisions.ended) this.writeEnd(code, revision);
  }

  private writeEnd(code: string, revision: number): void {
    this.registry.write(code, 'ended', revision, '').catch(() => {});
  }

  private markAllUnwritten(): void {
    for (const room of this.manager.rooms.values()) this.unwritten.add(room);
  }

  private flush(): void {
    for (const room of this.unwritten) if (!this.manager.holds(room)) this.unwritten.delete(room);
    if (!this.isReady) return;
    for (const room of [...this.unwritten].slice(0, MOST_WRITES_AT_ONCE)) void this.persist(room);
  }

  private release(): void {
    for (const evicted of evictAll(this.manager))
      this.released.set(evicted, this.revisions.next(evicted.room));
  }

  /** Leaves each room free to take, with its race. Redis turns down any that was taken over meanwhile. */
  private async writeReleased(): Promise<void> {
    await Promise.all(
      [...this.released].map(async ([room, revision]) => {
        await this.registry.write(room.code, '', revision, room.checkpoint);
        this.released.delete(room);
      }),
    );
  }
}
