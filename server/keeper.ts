import { Refusal } from '../shared/protocol/errors.js';
import type { Directory } from './cluster/directory.js';
import type { Config } from './config.js';
import { keptRoomOf } from './engine/checkpoints/kept-room.js';
import type { RoomManager } from './engine/manager/room-manager.js';
import { changeGroup } from './engine/room/group/group.js';
import { controllerId, type Group, type Room } from './engine/room/room.js';
import { isKeptCode, newCode } from './room-codes.js';
import { RETRY_FOR_MS } from './saving.js';
import { type KeepingOutcome, writeKeptRoom } from './store/kept-rooms.js';
import type { Store } from './store/store.js';

const HOUR_MS = 3_600_000;
/** They share one write of their checkpoints, and leave half of PostgreSQL's connections free. */
const BATCH = 5;

export interface KeeperParts {
  readonly config: Pick<Config, 'keptRoomsPerAddress'>;
  readonly manager: RoomManager;
  readonly directory: Directory;
  readonly store: Store;
  readonly reportDatabaseFailure: (what: string, error: unknown) => void;
}

/** Stores each kept room whenever its lasting part changes. Writes take turns. */
export class Keeper {
  /** Each with the time from which it has waited. */
  private readonly unwritten = new Map<Room, number>();
  private readonly writtenStamps = new WeakMap<Room, string>();
  /** The stored revision that each room follows from. */
  private readonly bases = new WeakMap<Room, number>();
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
      const rooms = [...this.unwritten.keys()];
      while (rooms.length > 0) {
        // Every write of a batch ends before a failure does, so that no room is ever written twice at once.
        const writes = rooms.splice(0, BATCH).map((room) => this.writeWaiting(room));
        await Promise.allSettled(writes);
        await Promise.all(writes);
        this.isFailing = false;
      }
    }));
  }

  /** For a checkpoint that nobody may come back to. A crash, or an earlier release, may have left it unkept. */
  async rescue(room: Room): Promise<void> {
    if (room.group) await this.store(room, room.group, room.code);
  }

  /** The room goes on under a new code, with its seats and scores, once that code is stored. */
  changeCode(room: Room): void {
    if (this.changingCode.has(room)) return;
    this.changingCode.add(room);
    const tellHost = (error: unknown): never => {
      const host = room.members.find(({ id }) => id === controllerId(room));
      if (host?.connection) this.parts.manager.refuse(host.connection, new Refusal('unavailable'));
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

  /** It changes by the hour and as the room empties, so that use counts without a change, and a refused room asks once more. */
  private stampOf(room: Room, group: Group): string {
    const hour = Math.floor(this.parts.manager.platform.dateMs() / HOUR_MS);
    return JSON.stringify([hour, room.members.length === 0, keptRoomOf(room, group)]);
  }

  private async writeWaiting(room: Room): Promise<void> {
    const sinceMs = this.unwritten.get(room);
    if (sinceMs === undefined) return;
    // It goes to the back first, so that a fault of its own holds up no other.
    this.unwritten.delete(room);
    this.unwritten.set(room, sinceMs);
    await this.write(room, room.code);
    this.unwritten.delete(room);
    if (this.parts.manager.holds(room)) this.note(room);
  }

  private async write(room: Room, code: string): Promise<void> {
    const { manager, directory } = this.parts;
    if (!room.group) return;
    const base = this.bases.get(room) ?? room.group.revision;
    this.bases.set(room, base);
    if (manager.holds(room)) {
      // A second try keeps the number of the first, which may have been stored though its answer was lost.
      if (room.group.revision === base)
        changeGroup(room, { revision: Math.max(manager.platform.dateMs(), base + 1) });
      // The checkpoint comes first, or after a crash it would seem out of date.
      if (!(await directory.persist(room))) return;
    }
    const { group } = room;
    const stamp = this.stampOf(room, group);
    const outcome = await this.store(room, group, code, base);
    // Another copy has gone further, so this one is from an old checkpoint or a lost lease. Its members go to that one.
    if (outcome === 'outdated') return manager.holds(room) ? manager.end(room, 'moving') : undefined;
    this.bases.set(room, group.revision);
    this.writtenStamps.set(room, stamp);
    const isRefused = outcome === 'refused';
    if (isRefused !== group.isRefused) manager.announce(room, () => changeGroup(room, { isRefused }));
  }

  private async store(
    room: Room,
    group: Group,
    code: string,
    base = group.revision,
  ): Promise<KeepingOutcome> {
    const { store, manager, config } = this.parts;
    const copy = {
      id: group.id,
      revision: group.revision,
      code,
      opener: room.opener,
      room: keptRoomOf(room, group),
    };
    const terms = {
      base,
      nowMs: manager.platform.dateMs(),
      limit: config.keptRoomsPerAddress,
      spareCode: newCode(),
    };
    return writeKeptRoom(await store.database(), copy, terms);
  }

  private async moveToNewCode(room: Room): Promise<void> {
    const { manager, directory, store } = this.parts;
    let code = newCode();
    while ((await directory.locate(code)) || (await isKeptCode(store, code))) code = newCode();
    if (manager.holds(room)) await this.write(room, code);
    if (!manager.holds(room)) return;
    // If the copy finds no place, the first regular to arrive opens the room from what was stored.
    await directory.place({ ...structuredClone(room), code }).catch(() => null);
    this.unwritten.delete(room);
    manager.forward(room, code);
  }
}
