import { randomInt } from 'node:crypto';
import { Refusal } from '../shared/protocol/errors.js';
import { CODE_LENGTH, CODE_LETTERS } from '../shared/protocol/room-code.js';
import type { Directory } from './cluster/directory.js';
import type { Config } from './config.js';
import { keptRoomOf } from './engine/checkpoints/kept-room.js';
import type { RoomManager } from './engine/manager/room-manager.js';
import { changeGroup } from './engine/room/group/group.js';
import type { Group, Room } from './engine/room/room.js';
import { RETRY_FOR_MS } from './saving.js';
import { type KeptCopy, keptRoomId, readKeptRoom, writeKeptRoom } from './store/kept-rooms.js';
import { promptly } from './store/promptly.js';
import type { Database } from './store/schema.js';
import type { Store } from './store/store.js';

const HOUR_MS = 3_600_000;
const CODE = new RegExp(`^[${CODE_LETTERS}]+$`);

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

export interface KeeperParts {
  readonly config: Pick<Config, 'keptRoomsPerAddress'>;
  readonly manager: RoomManager;
  readonly directory: Directory;
  readonly store: Store;
  readonly reportDatabaseFailure: (what: string, error: unknown) => void;
}

/** Stores each kept room whenever its lasting part changes, and finds it again once it has closed. Writes take turns. */
export class Keeper {
  /** Each with the time from which it has waited. */
  private readonly unwritten = new Map<Room, number>();
  private readonly writtenStamps = new WeakMap<Room, string>();
  private readonly changingCode = new WeakSet<Room>();
  private lastTurn = Promise.resolve();
  private nextFlush: Promise<void> | null = null;
  private isFailing = false;

  constructor(private readonly parts: KeeperParts) {}

  /** Call it after any change. */
  note(room: Room): void {
    if (!room.group || this.unwritten.has(room)) return;
    if (this.writtenStamps.get(room) === this.stampOf(room, room.group)) return;
    this.unwritten.set(room, this.parts.manager.platform.nowMs());
    if (!this.isFailing) void this.flush();
  }

  /** While the database is away, a room waits as long as a finished race does. */
  mayClose(room: Room): boolean {
    this.note(room);
    const sinceMs = this.unwritten.get(room);
    if (sinceMs !== undefined && this.parts.manager.platform.nowMs() - sinceMs < RETRY_FOR_MS) return false;
    this.unwritten.delete(room);
    return true;
  }

  /** Writes what has changed. Call it every second or so, to try again after a failure. It never rejects. */
  flush(): Promise<void> {
    return (this.nextFlush ??= this.inTurn(async () => {
      this.nextFlush = null;
      for (const room of Array.from(this.unwritten.keys())) {
        // After a failure it goes to the back, so that a fault of its own holds up no other.
        await this.write(room).catch((error: unknown) => {
          const sinceMs = this.unwritten.get(room);
          if (this.unwritten.delete(room)) this.unwritten.set(room, sinceMs ?? 0);
          throw error;
        });
        this.isFailing = false;
      }
    }));
  }

  /** For a checkpoint that nobody may come back to. A crash, or an earlier release, may have left it unkept. */
  async rescue(room: Room): Promise<void> {
    if (room.group) await this.store(room, room.group);
  }

  /** A new room must not take a kept room's code. Without the database that cannot be known, and is unlikely. */
  hasTaken(code: string): Promise<boolean> {
    return promptly(this.has(code), false);
  }

  async has(code: string): Promise<boolean> {
    return (await this.read(code, keptRoomId)) !== null;
  }

  find(code: string): Promise<KeptCopy | null> {
    return this.read(code, readKeptRoom);
  }

  /** The room goes on under a new code, with its seats and scores, once that code is stored. */
  changeCode(room: Room): void {
    if (this.changingCode.has(room)) return;
    this.changingCode.add(room);
    const { manager } = this.parts;
    const tellHost = (error: unknown): never => {
      const host = room.members.find(({ id }) => id === room.hostId);
      if (host?.connection) manager.refuse(host.connection, new Refusal('unavailable'));
      throw error;
    };
    void this.inTurn(() => this.moveToNewCode(room).catch(tellHost)).then(() =>
      this.changingCode.delete(room),
    );
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    return (this.lastTurn = this.lastTurn.then(job).catch((error: unknown) => {
      if (!this.isFailing) this.parts.reportDatabaseFailure('a room was not kept', error);
      this.isFailing = true;
    }));
  }

  private read<T>(code: string, query: (db: Database, code: string) => Promise<T | null>): Promise<T | null> {
    return CODE.test(code) ? this.parts.store.lookUp((db) => query(db, code)) : Promise.resolve(null);
  }

  /** It holds the hour, so that a room which is used and not changed still counts as used. */
  private stampOf(room: Room, group: Group): string {
    return JSON.stringify([
      Math.floor(this.parts.manager.platform.dateMs() / HOUR_MS),
      keptRoomOf(room, group),
    ]);
  }

  /**
   * The checkpoint comes first. So it is never older than the kept copy, and a process that has lost the room finds that
   * out, and gets false. A room that has been handed on keeps its revision, so its next owner's copy outranks it.
   */
  private async raiseRevision(room: Room): Promise<boolean> {
    const { manager, directory } = this.parts;
    if (!manager.holds(room)) return true;
    changeGroup(room, { revision: Math.max(manager.platform.dateMs(), (room.group?.revision ?? 0) + 1) });
    return directory.persist(room);
  }

  private async write(room: Room): Promise<void> {
    const { manager } = this.parts;
    if ((await this.raiseRevision(room)) && room.group) {
      const stamp = this.stampOf(room, room.group);
      const isRefused = !(await this.store(room, room.group));
      this.writtenStamps.set(room, stamp);
      if (isRefused !== room.group.isRefused) manager.announce(room, () => changeGroup(room, { isRefused }));
    }
    this.unwritten.delete(room);
    if (manager.holds(room)) this.note(room);
  }

  private async store(room: Room, group: Group, code = room.code): Promise<boolean> {
    const { store, manager, config } = this.parts;
    const copy = {
      id: group.id,
      revision: group.revision,
      code,
      opener: room.opener,
      room: keptRoomOf(room, group),
    };
    const terms = {
      nowMs: manager.platform.dateMs(),
      limit: config.keptRoomsPerAddress,
      spareCode: newCode(),
    };
    return writeKeptRoom(await store.database(), copy, terms);
  }

  private async moveToNewCode(room: Room): Promise<void> {
    const { manager, directory } = this.parts;
    let code = newCode();
    while ((await directory.locate(code)) || (await this.has(code))) code = newCode();
    if (!manager.holds(room) || !(await this.raiseRevision(room)) || !room.group) return;
    await this.store(room, room.group, code);
    // If the copy finds no place, the first regular to arrive opens the room from what was stored.
    await directory.place({ ...structuredClone(room), code }).catch(() => null);
    this.unwritten.delete(room);
    manager.forward(room, code);
  }
}
