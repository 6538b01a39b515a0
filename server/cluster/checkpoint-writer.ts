import { randomUUID } from 'node:crypto';
import type { RoomManager } from '../engine/manager/room-manager.js';
import type { Room } from '../engine/room/room.js';
import { deleteRooms, endLease, reclaimRoom, renewLease, writeRooms } from '../store/checkpoints.js';
import type { Database } from '../store/schema.js';
import type { Store } from '../store/store.js';
import { evictAll, LEASE_MS, packRoom, type RoomCopy } from './directory.js';

export const RENEW_MS = 2000;
/** Races get their turn between batches. */
const BATCH = 50;
const HAND_OVER_TRIES = 3;

/**
 * Keeps the database up to date with one process's rooms and its lease. Writes take turns, so a later checkpoint is
 * never overtaken by an earlier one, and whatever changes during one write shares the next.
 */
export class CheckpointWriter {
  /** New each time the process starts. */
  readonly owner = randomUUID();
  /** Rooms that are over, until their rows are gone. */
  readonly ended = new Set<string>();
  /** Rooms that another process turned out to own. */
  readonly lost = new WeakSet<Room>();
  /** For the rooms that were taken over from another process. */
  readonly claimedMs = new WeakMap<Room, number>();
  private readonly unwritten = new Set<Room>();
  private isFailing = false;
  private renewedMs: number | null = null;
  private lastWrite = Promise.resolve();
  private nextWrite: Promise<void> | null = null;

  constructor(
    private readonly manager: RoomManager,
    private readonly store: Store,
    private readonly health: { failed(error: unknown): void; worked(): void },
  ) {}

  /** Resolves once it has been tried. During an outage the room is left for the next `flush`. */
  write(room: Room): Promise<void> {
    this.unwritten.add(room);
    return this.isFailing ? Promise.resolve() : this.flush();
  }

  delete({ code }: Room): void {
    this.ended.add(code);
    if (!this.isFailing) void this.flush();
  }

  /** Renews the lease and writes what has changed. Call it every `RENEW_MS`. It never rejects. */
  flush(): Promise<void> {
    this.nextWrite ??= this.lastWrite = this.lastWrite.then(() => {
      this.nextWrite = null;
      return this.writeChanges();
    });
    return this.nextWrite;
  }

  async renewIfDue(db: Database): Promise<void> {
    const nowMs = this.manager.platform.dateMs();
    const ageMs = Math.abs(nowMs - (this.renewedMs ?? -Infinity));
    if (ageMs < RENEW_MS / 2) return;
    await renewLease(db, this.owner, nowMs);
    // During a break, others may have taken rooms, or a replica that was behind may have taken over. Writing each room settles both.
    if (this.isFailing || Math.abs(this.manager.platform.dateMs() - (this.renewedMs ?? nowMs)) >= LEASE_MS)
      for (const room of this.manager.rooms.values()) this.unwritten.add(room);
    this.renewedMs = nowMs;
  }

  /** Writes every room with its race, and then ends the lease, which frees them all. */
  async handOver(): Promise<void> {
    const rooms = evictAll(this.manager);
    await this.flush();
    for (let failures = 0; rooms.length > 0;) {
      try {
        await this.writeCopies(await this.store.database(), rooms.slice(0, BATCH));
        rooms.splice(0, BATCH);
      } catch (error) {
        // A pooled connection may have died unnoticed, and the next try gets a new one.
        if (++failures === HAND_OVER_TRIES) throw error;
      }
    }
    // If this fails, the lease runs out by itself.
    if (this.renewedMs !== null) await endLease(await this.store.database(), this.owner).catch(() => {});
  }

  private async writeChanges(): Promise<void> {
    const { manager, unwritten, ended } = this;
    for (const room of unwritten) if (!manager.holds(room)) unwritten.delete(room);
    // With no rooms there is no need of a lease, so an idle server leaves its database alone.
    if (manager.rooms.size === 0 && ended.size === 0) return;
    try {
      const db = await this.store.database();
      await this.renewIfDue(db);
      const rooms = [...unwritten];
      while (rooms.length > 0) await this.writeBatch(db, rooms.splice(0, BATCH));
      const codes = [...ended].slice(0, BATCH);
      if (codes.length > 0) await deleteRooms(db, this.owner, codes);
      for (const code of codes) ended.delete(code);
      this.isFailing = false;
      this.health.worked();
      if (ended.size > 0) void this.flush();
    } catch (error) {
      this.health.failed(error);
      this.isFailing = true;
    }
  }

  private async writeBatch(db: Database, batch: readonly Room[]): Promise<void> {
    const { manager, unwritten } = this;
    for (const room of batch) unwritten.delete(room);
    const rooms = batch.filter((room) => manager.holds(room));
    if (rooms.length === 0) return;
    const copies = rooms.map((room) => ({ room, code: room.code, checkpoint: packRoom(room, false) }));
    const lostRooms = await this.writeCopies(db, copies).catch((error: unknown) => {
      for (const room of rooms) unwritten.add(room);
      throw error;
    });
    for (const room of lostRooms) {
      this.lost.add(room);
      manager.evict(room, 'moving');
    }
  }

  /** Returns the rooms that another process has taken. A row that only names an earlier owner again is taken back. */
  private async writeCopies(db: Database, copies: readonly RoomCopy[]): Promise<Room[]> {
    const nowMs = this.manager.platform.dateMs();
    const refused = await writeRooms(db, this.owner, copies, nowMs);
    const lostRooms: Room[] = [];
    for (const copy of copies.filter(({ code }) => refused.includes(code))) {
      const claimedMs = this.claimedMs.get(copy.room);
      if (claimedMs === undefined || !(await reclaimRoom(db, this.owner, copy, claimedMs, nowMs)))
        lostRooms.push(copy.room);
    }
    return lostRooms;
  }
}
