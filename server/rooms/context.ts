import type { Feed } from './feed.js';
import type { RaceRecord, Room } from './room.js';

export interface RoomLimits {
  readonly maxMembers: number;
  readonly seatSeconds: number;
  readonly seatsPerAddress: number;
  readonly botsPerAddress: number;
}

/** All that one room may use from outside. None of it is stored with the room. */
export interface RoomContext {
  readonly nowMs: () => number;
  readonly dateMs: () => number;
  /** Unguessable text, for seats and seeds. */
  readonly secret: () => string;
  readonly limits: RoomLimits;
  readonly feed: Feed;
  /** Refuses an address that holds as many seats as it may, over all rooms. */
  readonly ensureSeatFor: (address: string) => void;
  /** Counts the race that a room like `planned` would start against its opener's quota, or refuses it. */
  readonly chargeForRace: (planned: Room) => void;
  /** Starts saving a race, and returns at once. */
  readonly saveRace: (record: RaceRecord) => void;
}
