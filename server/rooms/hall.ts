import { minBy } from '../../shared/lists.js';
import { type ErrorName, Refusal } from '../../shared/protocol/errors.js';
import type { Hello, Request } from '../../shared/protocol/requests.js';
import { FRAME_MS } from '../../shared/race/timing.js';
import { announceChanges } from './info.js';
import { advanceRace } from './match.js';
import { handleRequest } from './requests.js';
import { memberAt, type Room, type Surroundings } from './room.js';
import { expireSeats, isAbandoned, join, markAway } from './roster.js';

/**
 * Rooms take turns within each frame, so that a crowd's sends do not all fall due at once. Waking up costs more
 * than running a few rooms, so one shift is filled before the next is opened.
 */
const SHIFTS = 10;
const ROOMS_PER_SHIFT = 30;
const SHIFT_MS = FRAME_MS / SHIFTS;

export interface HallObserver {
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
export class Hall {
  private readonly byCode = new Map<string, Room>();
  private readonly shifts = Array.from({ length: SHIFTS }, () => new Set<Room>());
  private shift = 0;
  private shiftDueMs: number;

  private observer: HallObserver = {};

  constructor(readonly world: Surroundings) {
    this.shiftDueMs = world.nowMs();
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
  observe(observer: HallObserver): void {
    this.observer = { ...this.observer, ...observer };
  }

  holds(room: Room): boolean {
    return this.byCode.get(room.code) === room;
  }

  add(room: Room): void {
    this.byCode.set(room.code, room);
    // Every third, so that the first few to open lie well apart in the frame. Once all are full, each fills again.
    const inOrder = this.shifts.map((_, turn) => this.shifts[(turn * 3) % SHIFTS]!);
    minBy(inOrder, (shift) => Math.floor(shift.size / ROOMS_PER_SHIFT))!.add(room);
  }

  /** Lets go of a room, and tells its members why. */
  evict(room: Room, reason: ErrorName): void {
    this.byCode.delete(room.code);
    for (const shift of this.shifts) shift.delete(room);
    for (const { connection } of room.members)
      if (connection !== null) this.world.outbox.close(connection, reason);
  }

  join(hello: Hello, connection: string): void {
    this.observer.entering?.();
    const room = this.byCode.get(hello.code);
    if (!room) throw new Refusal('moving');
    this.within(room, () => join(room, hello, connection, this.world));
  }

  request(code: string, connection: string, request: Request): void {
    const room = this.byCode.get(code);
    const member = room && memberAt(room, connection);
    if (member) this.within(room, () => handleRequest(room, member, request, this.world));
  }

  drop(code: string, connection: string): void {
    const room = this.byCode.get(code);
    const member = room && memberAt(room, connection);
    if (member) this.within(room, () => markAway(room, member, this.world));
  }

  /** Gives their frame to the rooms whose turn has come. Returns how long until the next are due. */
  pump(): number {
    const nowMs = this.world.nowMs();
    for (let turns = 0; turns < SHIFTS && this.shiftDueMs <= nowMs; turns++) {
      for (const room of this.shifts[this.shift]!) this.tick(room);
      this.nextShift();
    }
    // After a long stall every room has just caught up in one go, so the missed turns are not owed.
    if (this.shiftDueMs <= nowMs) this.shiftDueMs = nowMs + SHIFT_MS;
    while (this.shift > 0 && this.shifts[this.shift]!.size === 0) this.nextShift();
    return this.shiftDueMs - this.world.nowMs();
  }

  /** Runs a change to one room, then tells its members. A refusal passes through. Any other error ends the room. */
  within(room: Room, change: () => void): void {
    this.observer.entering?.();
    if (!this.holds(room)) return;
    try {
      change();
      if (announceChanges(room, this.world)) this.observer.changed?.(room);
      if (isAbandoned(room, this.world.nowMs())) this.end(room, 'left');
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.observer.failed?.(error);
      this.end(room, 'room-failed');
    }
  }

  private nextShift(): void {
    this.shift = (this.shift + 1) % SHIFTS;
    this.shiftDueMs += SHIFT_MS;
  }

  private tick(room: Room): void {
    this.within(room, () => {
      expireSeats(room, this.world);
      advanceRace(room, this.world);
    });
    if (room.phase.name === 'race') this.observer.ticked?.(this.world.nowMs() - this.shiftDueMs);
  }

  private end(room: Room, reason: ErrorName): void {
    this.evict(room, reason);
    this.observer.ended?.(room);
  }
}
