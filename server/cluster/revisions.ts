import type { Room } from '../engine/room/room.js';

/**
 * Numbers the copies of one process's rooms. Redis takes a copy only if its number is higher than the one that it has,
 * so the newest wins even after Redis has gone back to a snapshot, or to a replica that was behind.
 */
export class Revisions {
  private readonly ofRoom = new WeakMap<Room, number>();
  /** By code, oldest first. */
  readonly ended = new Map<string, { readonly revision: number; readonly atMs: number }>();

  /** Goes on from the number that the room had in Redis. */
  adopt(room: Room, revision: number): void {
    this.ofRoom.set(room, revision);
  }

  next(room: Room): number {
    const revision = (this.ofRoom.get(room) ?? 0) + 1;
    this.ofRoom.set(room, revision);
    return revision;
  }

  /** The number of the room's end, which is remembered, since a snapshot could bring the room back. */
  end(room: Room, nowMs: number): number {
    const revision = this.next(room);
    this.ended.set(room.code, { revision, atMs: nowMs });
    return revision;
  }

  forgetEndsBefore(limitMs: number): void {
    for (const [code, { atMs }] of this.ended) {
      if (atMs >= limitMs) return;
      this.ended.delete(code);
    }
  }
}
