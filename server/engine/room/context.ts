import type { Clock } from '../formats/format.js';
import type { Race } from '../race/race.js';
import type { Feed } from './feed.js';
import type { RaceRecord, Room } from './room.js';

export interface RoomLimits {
  readonly maxMembers: number;
  readonly seatSeconds: number;
  readonly seatsPerAddress: number;
  readonly botsPerAddress: number;
  /** In percent of a core. */
  readonly cpuPerAddress: number;
  /** Every room is a class, whatever its host says. */
  readonly classroom?: boolean;
  /** There is nowhere to keep a room, so none gets a group. */
  readonly keepsNoRooms?: boolean;
}

/** All that one room may use from outside. None of it is stored with the room. */
export interface RoomContext extends Clock {
  readonly limits: RoomLimits;
  readonly feed: Feed;
  /** Refuses an address that holds as many seats as it may, over all rooms. */
  readonly ensureSeatFor: (address: string) => void;
  /** Refuses the race that a room like `planned` would start, if its opener's rooms have had their share. */
  readonly admitRace: (planned: Room) => void;
  /** Sets a race up, and learns from that what it will cost. */
  readonly tryOut: (setUp: () => Race) => Race;
  /** Starts saving a race, and returns at once. */
  readonly saveRace: (record: RaceRecord) => void;
  /** Starts moving the room to a new code, and returns at once. */
  readonly changeCode: () => void;
}
