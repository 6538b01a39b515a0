import { deserialize, serialize } from 'node:v8';
import type { Config } from '../config.js';
import { checkpointOf, revive } from '../rooms/checkpoint.js';
import type { Hall } from '../rooms/hall.js';
import type { Room } from '../rooms/room.js';

export interface Whereabouts {
  readonly code: string;
  /** The id of the process that owns the room. */
  readonly owner: string;
}

export interface PackedRoom {
  readonly code: string;
  readonly checkpoint: Buffer;
}

/** Who owns which room, and how rooms outlive their process. */
export interface Directory {
  readonly isReady: boolean;
  start(): Promise<void>;
  /** Finds a new room its owner. Null if the code is taken. */
  place(room: Room): Promise<Whereabouts | null>;
  /** Null if there is no such room. */
  locate(code: string): Promise<Whereabouts | null>;
  /** Brings a room that this process owns into its hall, if it is not there yet. */
  summon(code: string): Promise<void>;
  /** Writes the room down against a crash, if it can. False if the room has turned out to be another process's. */
  secure(room: Room): Promise<boolean>;
  /** Writes every room down with its race, for another process or the next one, and lets go of them. */
  handOver(): Promise<void>;
}

export function isFull(hall: Hall, { maxRooms, maxPlayers }: Config): boolean {
  return hall.rooms.size >= maxRooms || hall.memberCount >= maxPlayers;
}

export function packRoom(room: Room, withRace: boolean): Buffer {
  return serialize(checkpointOf(room, withRace));
}

export function unpackInto(hall: Hall, checkpoint: Uint8Array): void {
  const room = revive(deserialize(checkpoint), hall.world);
  if (!room) return;
  hall.add(room);
  if (room.phase.name === 'results' && room.phase.unsaved) hall.world.archive(room, room.phase.unsaved);
}

/** Takes every room out of the hall, each with its checkpoint. */
export function emptyHall(hall: Hall): PackedRoom[] {
  return [...hall.rooms.values()].map((room) => {
    const checkpoint = packRoom(room, true);
    hall.evict(room, 'moving');
    return { code: room.code, checkpoint };
  });
}
