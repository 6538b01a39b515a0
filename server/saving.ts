import { deserialize, serialize } from 'node:v8';
import type { SaveFailure } from '../shared/protocol/messages.js';
import type { Directory } from './cluster/directory.js';
import type { RoomManager } from './engine/manager/room-manager.js';
import { isClassroom } from './engine/room/moderation/classroom.js';
import { recordToStore } from './engine/room/moderation/records.js';
import { reportSave } from './engine/room/round/results.js';
import type { RaceRecord, Room } from './engine/room/room.js';
import type { Metrics } from './metrics.js';
import type { Quotas } from './quotas.js';
import { type Archive, ConflictingResult } from './store/archive.js';
import { bytesOf } from './store/cups.js';
import type { Retention } from './store/retention.js';

/** Players are told after this long that a save is late. */
const PATIENCE_MS = 6000;
export const RETRY_FOR_MS = 10 * 60_000;
export const MAX_WAITING_BYTES = 50e6;

/** The services that saving a race takes. */
export interface SavingServices {
  readonly metrics: Metrics;
  readonly manager: RoomManager;
  readonly archive: Archive;
  readonly retention: Retention;
  readonly quotas: Quotas;
  readonly directory: Directory;
  /** Logs what did not happen, with its cause in plain words. */
  readonly reportDatabaseFailure: (what: string, error: unknown) => void;
}

/** A race and the room that it was run in, which may be gone by the time that it is saved. */
interface Save extends Pick<Room, 'code' | 'opener'> {
  readonly id: string;
  isLate: boolean;
}

interface WaitingSave extends Save {
  /** The record as bytes, so that the memory that it takes is known. */
  readonly packed: Buffer;
  readonly giveUpMs: number;
}

/** Saves finished races in the background, tries again while the database is down, and tells each room how it went. */
export class Saver {
  private readonly waiting = new Set<WaitingSave>();
  private waitingBytes = 0;
  private retrying: Promise<void> | null = null;

  constructor(private readonly services: SavingServices) {}

  async save(room: Room, record: RaceRecord): Promise<void> {
    const { directory, reportDatabaseFailure } = this.services;
    const save = { code: room.code, opener: room.opener, id: record.id, isLate: false };
    const timer = setTimeout(() => this.report(save, 'not-saved-yet'), PATIENCE_MS);
    try {
      // The checkpoint comes first, so that a crash cannot run a round again whose result is already stored.
      if (await directory.persist(room)) await this.write(save, record);
    } catch (error) {
      reportDatabaseFailure('a race was not saved', error);
      this.keep(save, record);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Saves what is waiting, until something fails. Call it every second or so. It never rejects. */
  retry(): Promise<void> {
    return (this.retrying ??= this.retryInTurn().finally(() => (this.retrying = null)));
  }

  /** One last try. Resolves with how many races are still not saved. */
  async close(): Promise<number> {
    await this.retrying;
    await this.retry();
    return this.waiting.size;
  }

  private keep(save: Save, record: RaceRecord): void {
    const packed = serialize(record);
    if (this.waitingBytes + packed.length > MAX_WAITING_BYTES) return this.report(save, 'not-saved');
    this.report(save, 'not-saved-yet');
    this.waiting.add({ ...save, packed, giveUpMs: this.services.manager.platform.nowMs() + RETRY_FOR_MS });
    this.waitingBytes += packed.length;
  }

  private drop(save: WaitingSave): void {
    this.waiting.delete(save);
    this.waitingBytes -= save.packed.length;
  }

  private async retryInTurn(): Promise<void> {
    const { manager, directory } = this.services;
    for (const save of this.waiting) {
      try {
        const room = manager.rooms.get(save.code);
        if (!room || (await directory.persist(room))) await this.write(save, deserialize(save.packed));
        this.drop(save);
      } catch {
        // It goes to the back, so that a fault of its own holds up no other.
        this.waiting.delete(save);
        this.waiting.add(save);
        return this.giveUpOnOld();
      }
    }
  }

  private giveUpOnOld(): void {
    for (const save of this.waiting) {
      if (this.services.manager.platform.nowMs() < save.giveUpMs) continue;
      this.drop(save);
      this.report(save, 'not-saved');
    }
  }

  /** Rejects only if another try could do better. */
  private async write(save: Save, record: RaceRecord): Promise<void> {
    const { archive, retention, quotas, manager, reportDatabaseFailure } = this.services;
    const quota = record.daily ? quotas.dailyBytes : quotas.replayBytes;
    const isCupRefused = record.cup && (await quotas.cupBytes.isUsedUp(save.opener));
    if (isCupRefused || (await quota.isUsedUp(save.opener))) return this.report(save, 'too-many-replays');
    try {
      // Its room may have become a class while it waited.
      const room = manager.rooms.get(save.code);
      const bytes = await archive.save(room && isClassroom(room) ? recordToStore(room, record) : record);
      this.report(save, null);
      await quota.record(save.opener, bytes);
      if (record.cup && bytes > 0) await quotas.cupBytes.record(save.opener, bytesOf(record.cup));
      void retention.noteSaved(bytes);
    } catch (error) {
      if (!(error instanceof ConflictingResult)) throw error;
      reportDatabaseFailure('a race was not saved', error);
      this.report(save, 'not-saved');
    }
  }

  private report(save: Save, failure: SaveFailure | null): void {
    const { manager, metrics } = this.services;
    if (failure === 'not-saved-yet' && save.isLate) return;
    if (failure) metrics.refused(failure);
    const room = manager.rooms.get(save.code);
    if (room) manager.announce(room, (context) => reportSave(room, save, failure, context));
    save.isLate ||= failure === 'not-saved-yet';
  }
}
