import { minBy } from '../../shared/lists.js';
import { FRAME_MS } from '../../shared/race/timing.js';

/** Waking up costs more than running a few rooms, so one slot is filled before the next is opened. */
const SLOTS = 10;
const ROOMS_PER_SLOT = 30;
const SLOT_MS = FRAME_MS / SLOTS;

/** Gives each room one turn a frame, spread over the frame so that a crowd's sends do not all fall due at once. */
export class FrameScheduler<Room> {
  private readonly slots = Array.from({ length: SLOTS }, () => new Set<Room>());
  private slot = 0;
  private dueMs: number;

  constructor(private readonly nowMs: () => number) {
    this.dueMs = nowMs();
  }

  add(room: Room): void {
    // Every third, so that the first few to open lie well apart in the frame. Once all are full, each fills again.
    const inOrder = this.slots.map((_, turn) => this.slots[(turn * 3) % SLOTS]!);
    minBy(inOrder, (slot) => Math.floor(slot.size / ROOMS_PER_SLOT))!.add(room);
  }

  delete(room: Room): void {
    for (const slot of this.slots) slot.delete(room);
  }

  /** Ticks the rooms whose turn has come. Returns how long until the next are due. */
  runDue(tick: (room: Room, dueMs: number) => void): number {
    const nowMs = this.nowMs();
    for (let turns = 0; turns < SLOTS && this.dueMs <= nowMs; turns++) {
      for (const room of this.slots[this.slot]!) tick(room, this.dueMs);
      this.nextSlot();
    }
    // After a long stall every room has just caught up in one go, so the missed turns are not owed.
    if (this.dueMs <= nowMs) this.dueMs = nowMs + SLOT_MS;
    while (this.slot > 0 && this.slots[this.slot]!.size === 0) this.nextSlot();
    return this.dueMs - this.nowMs();
  }

  private nextSlot(): void {
    this.slot = (this.slot + 1) % SLOTS;
    this.dueMs += SLOT_MS;
  }
}
