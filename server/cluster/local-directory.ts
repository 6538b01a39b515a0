import type { Logger } from 'pino';
import { Refusal } from '../../shared/protocol/errors.js';
import type { Config } from '../config.js';
import type { RoomManager } from '../rooms/room-manager.js';
import type { Room } from '../rooms/room.js';
import type { Store } from '../store/store.js';
import { type Directory, evictAll, isFull, loadRoom, type RoomLocation } from './directory.js';

const DATABASE_PATIENCE_MS = 60_000;

/** A single process owns every room. It writes them to the database only as it stops, for its next start. */
export class LocalDirectory implements Directory {
  isReady = true;
  /** Rooms from before the restart. Each stays paused until one of its members is back. */
  private readonly parked = new Map<string, { checkpoint: Uint8Array; savedMs: number }>();
  private loading = Promise.resolve(true);
  private patientUntilMs = 0;

  constructor(
    private readonly owner: string,
    private readonly manager: RoomManager,
    private readonly store: Store,
    private readonly config: Config,
    private readonly log: Logger,
  ) {}

  /** The server does not wait for this, so a database that hangs cannot keep new rooms from opening. */
  async start(): Promise<void> {
    this.patientUntilMs = Date.now() + DATABASE_PATIENCE_MS;
    this.loading = this.readCheckpoints();
  }

  holdsLease(): boolean {
    return true;
  }

  async place(room: Room): Promise<RoomLocation | null> {
    if (!this.isReady) throw new Refusal('unavailable');
    if (isFull(this.manager, this.config)) throw new Refusal('server-full');
    if (this.manager.rooms.has(room.code) || this.parked.has(room.code)) return null;
    this.manager.add(room);
    return { code: room.code, owner: this.owner };
  }

  async locate(code: string): Promise<RoomLocation | null> {
    if (!this.manager.rooms.has(code)) await this.awaitParkedRooms();
    if (!this.isReady) throw new Refusal('moving');
    const parked = this.parked.get(code);
    if (parked && this.hasExpired(parked.savedMs)) this.parked.delete(code);
    return this.manager.rooms.has(code) || this.parked.has(code) ? { code, owner: this.owner } : null;
  }

  async load(code: string): Promise<void> {
    const parked = this.parked.get(code);
    if (!parked || !this.isReady) return;
    this.parked.delete(code);
    loadRoom(this.manager, parked.checkpoint);
  }

  async persist(): Promise<boolean> {
    return true;
  }

  persistSoon(): void {}

  forget(): void {}

  async handOver(): Promise<void> {
    this.isReady = false;
    const rooms = evictAll(this.manager).map((room) => ({ ...room, saved_ms: Date.now() }));
    await this.loading;
    const waiting = [...this.parked].map(([code, { checkpoint, savedMs }]) => ({
      code,
      checkpoint,
      saved_ms: savedMs,
    }));
    const rows = [...rooms, ...waiting.filter((row) => !this.hasExpired(row.saved_ms))];
    if (rows.length === 0) return;
    const db = await this.store.database();
    await db.transaction().execute(async (transaction) => {
      for (const row of rows) {
        await transaction
          .insertInto('checkpoints')
          .values(row)
          .onConflict((conflict) => conflict.column('code').doUpdateSet(row))
          .execute();
      }
    });
  }

  /** A database may come up a little after the server. Until then, a room that is not here may yet be found. */
  private async awaitParkedRooms(): Promise<void> {
    const { loading } = this;
    if ((await loading) || Date.now() > this.patientUntilMs) return;
    if (loading === this.loading) this.loading = this.readCheckpoints();
    if (!(await this.loading)) throw new Refusal('unavailable');
  }

  private hasExpired(savedMs: number): boolean {
    return Date.now() - savedMs > this.config.seatSeconds * 1000;
  }

  /** False if the database cannot be used. */
  private async readCheckpoints(): Promise<boolean> {
    try {
      const db = await this.store.database();
      const rows = await db.selectFrom('checkpoints').selectAll().execute();
      if (rows.length > 0) await db.deleteFrom('checkpoints').execute();
      for (const { code, checkpoint, saved_ms } of rows)
        this.parked.set(code, { checkpoint: new Uint8Array(checkpoint), savedMs: Number(saved_ms) });
      return true;
    } catch (err) {
      this.log.warn({ err }, 'the database cannot be used, so races are not being saved');
      return false;
    }
  }
}
