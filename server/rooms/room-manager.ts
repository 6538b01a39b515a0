import { minBy } from '../../shared/lists.js';
import { type ErrorName, Refusal } from '../../shared/protocol/errors.js';
import type { Hello, Request } from '../../shared/protocol/requests.js';
import { FRAME_MS } from '../../shared/race/timing.js';
import { announceChanges } from './info.js';
import { advanceRace } from './match.js';
import { handleRequest } from './requests.js';
import { memberAt, type Room, type RoomContext } from './room.js';
import { expireSeats, isAbandoned, join, markAway } from './roster.js';

/**
 * Rooms take turns within each frame, so that a crowd's sends do not all fall due at once. Waking up costs more
 * than running a few rooms, so one slot is filled before the next is opened.
 */
const SLOTS = 10;
const ROOMS_PER_SLOT = 30;
const SLOT_MS = FRAME_MS / SLOTS;

export interface RoomObserver {
  readonly failed?: (error: unknown) => void;
  /** Something that members would miss after a crash has changed. */
  readonly changed?: (room: Room) => void;
  /** The room is over for good, as opposed to handed on. */
  readonly ended?: (room: Room) => void;
  readonly ticked?: (latenessMs: number) => void;
  /** A room is about to be touched. A process that has lost the right to it evicts it now. */
  readonly entering?: () => void;
}

/** The rooms that this process owns. A fault in one of them ends that room and no other. */
export class RoomManager {
  private readonly byCode = new Map<string, Room>();
  private readonly slots = Array.from({ length: SLOTS }, () => new Set<Room>());
  private slot = 0;
  private slotDueMs: number;

  private observer: RoomObserver = {};

  constructor(readonly context: RoomContext) {
    this.slotDueMs = context.nowMs();
  }

  get rooms(): ReadonlyMap<string, Room> {
    return this.byCode;
  }

  get memberCount(): number {
    let count = 0;
    for (const room of this.byCode.values()) count += room.members.length;
    return count;
  }

  /** Each event has one observer. */
  observe(observer: RoomObserver): void {
    this.observer = { ...this.observer, ...observer };
  }

  holds(room: Room): boolean {
    return this.byCode.get(room.code) === room;
  }

  add(room: Room): void {
    this.byCode.set(room.code, room);
    // Every third, so that the first few to open lie well apart in the frame. Once all are full, each fills again.
    const inOrder = this.slots.map((_, turn) => this.slots[(turn * 3) % SLOTS]!);
    minBy(inOrder, (slot) => Math.floor(slot.size / ROOMS_PER_SLOT))!.add(room);
  }

  /** Lets go of a room, and tells its members why. */
  evict(room: Room, reason: ErrorName): void {
    this.byCode.delete(room.code);
    for (const slot of this.slots) slot.delete(room);
    for (const { connection } of room.members)
      if (connection !== null) this.context.outbox.close(connection, reason);
  }

  join(hello: Hello, connection: string): void {
    this.observer.entering?.();
    const room = this.byCode.get(hello.code);
    if (!room) throw new Refusal('moving');
    this.update(room, () => join(room, hello, connection, this.context));
  }

  request(code: string, connection: string, request: Request): void {
    const room = this.byCode.get(code);
    const member = room && memberAt(room, connection);
    if (member) this.update(room, () => handleRequest(room, member, request, this.context));
  }

  drop(code: string, connection: string): void {
    const room = this.byCode.get(code);
    const member = room && memberAt(room, connection);
    if (member) this.update(room, () => markAway(room, member, this.context));
  }

  /** Gives their frame to the rooms whose turn has come. Returns how long until the next are due. */
  tickDueRooms(): number {
    const nowMs = this.context.nowMs();
    for (let turns = 0; turns < SLOTS && this.slotDueMs <= nowMs; turns++) {
      for (const room of this.slots[this.slot]!) this.tick(room);
      this.nextSlot();
    }
    // After a long stall every room has just caught up in one go, so the missed turns are not owed.
    if (this.slotDueMs <= nowMs) this.slotDueMs = nowMs + SLOT_MS;
    while (this.slot > 0 && this.slots[this.slot]!.size === 0) this.nextSlot();
    return this.slotDueMs - this.context.nowMs();
  }

  /** Runs a change to one room, then tells its members. A refusal passes through. Any other error ends the room. */
  update(room: Room, change: () => void): void {
    this.observer.entering?.();
    if (!this.holds(room)) return;
    try {
      change();
      if (announceChanges(room, this.context)) this.observer.changed?.(room);
      if (isAbandoned(room, this.context.nowMs())) this.end(room, 'left');
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.observer.failed?.(error);
      this.end(room, 'room-failed');
    }
  }

  private nextSlot(): void {
    this.slot = (this.slot + 1) % SLOTS;
    this.slotDueMs += SLOT_MS;
  }

  private tick(room: Room): void {
    this.update(room, () => {
      expireSeats(room, this.context);
      advanceRace(room, this.context);
    });
    if (room.phase.name === 'race') this.observer.ticked?.(this.context.nowMs() - this.slotDueMs);
  }

  private end(room: Room, reason: ErrorName): void {
    this.evict(room, reason);
    this.observer.ended?.(room);
  }
}
