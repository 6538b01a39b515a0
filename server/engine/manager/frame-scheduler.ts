import { FRAME_MS } from '../../../shared/race/timing.js';

/** Waking up costs more than running a few rooms, so one slot is filled before the next is opened. */
const SLOTS = 10;
const ROOMS_PER_SLOT = 30;
const SLOT_MS = FRAME_MS / SLOTS;
/** After this much work, presses and pings get their turn. */
const SLICE_MS = 15;

/** True until one slice of time from now. */
export function oneSlice(nowMs: () => number): () => boolean {
  const endMs = nowMs() + SLICE_MS;
  return () => nowMs() < endMs;
}

/** Gives each room one turn a frame, spread over the frame so that a crowd's sends do not all fall due at once. */
export class FrameScheduler<Room> {
  private readonly slots = Array.from({ length: SLOTS }, () => new Set<Room>());
  /** The rooms whose turn has come, each with the time at which it did. */
  private readonly waiting = new Map<Room, number>();
  private slot = 0;
  private dueMs: number;

  /** When there is more to do than time to do it, the rooms with the highest `costOf` are the ones that wait. */
  constructor(
    private readonly nowMs: () => number,
    private readonly costOf: (room: Room) => number,
  ) {
    this.dueMs = nowMs();
  }

  add(room: Room): void {
    // Every third, so that the first few to open lie well apart in the frame. Once all are full, each fills again.
    const inOrder = this.slots.map((_, turn) => this.roomsIn(turn * 3));
    const fills = (slot: Set<Room>): number => Math.floor(slot.size / ROOMS_PER_SLOT);
    inOrder.reduce((best, slot) => (fills(slot) < fills(best) ? slot : best)).add(room);
  }

  delete(room: Room): void {
    for (const slot of this.slots) slot.delete(room);
    this.waiting.delete(room);
  }

  /** Ticks the rooms whose turn has come, for one slice of time. Returns how long until more are due. */
  runDue(tick: (room: Room, dueMs: number) => void): number {
    const startMs = this.nowMs();
    this.collectDue(startMs);
    const queue = [...this.waiting].map(([room, dueMs]) => ({ room, dueMs, cost: this.costOf(room) }));
    for (const { room, dueMs } of queue.toSorted((a, b) => a.cost - b.cost || a.dueMs - b.dueMs)) {
      const beforeMs = this.nowMs();
      tick(room, dueMs);
      const afterMs = this.nowMs();
      // A room that took a whole slice may have more to do.
      if (afterMs - beforeMs < SLICE_MS) this.waiting.delete(room);
      if (afterMs - startMs >= SLICE_MS) return 0;
    }
    return this.dueMs - this.nowMs();
  }

  private collectDue(nowMs: number): void {
    for (let turns = 0; turns < SLOTS && this.dueMs <= nowMs; turns++) {
      for (const room of this.roomsIn(this.slot))
        if (!this.waiting.has(room)) this.waiting.set(room, this.dueMs);
      this.nextSlot();
    }
    // After a long stall every room is about to catch up, so the missed turns are not owed.
    if (this.dueMs <= nowMs) this.dueMs = nowMs + SLOT_MS;
    while (this.slot > 0 && this.roomsIn(this.slot).size === 0) this.nextSlot();
  }

  private roomsIn(slot: number): Set<Room> {
    return this.slots[slot % SLOTS]!;
  }

  private nextSlot(): void {
    this.slot = (this.slot + 1) % SLOTS;
    this.dueMs += SLOT_MS;
  }
}
