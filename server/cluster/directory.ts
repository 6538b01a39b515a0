import { deserialize, serialize } from 'node:v8';
import type { Config } from '../config.js';
import { checkpointOf, restore } from '../rooms/checkpoint.js';
import type { RoomManager } from '../rooms/room-manager.js';
import type { Room } from '../rooms/room.js';

export interface RoomLocation {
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
  place(room: Room): Promise<RoomLocation | null>;
  /** Null if there is no such room. */
  locate(code: string): Promise<RoomLocation | null>;
  /** Brings a room that this process owns into its room manager, if it is not there yet. */
  load(code: string): Promise<void>;
  /** Writes the room down against a crash, if it can. False if the room has turned out to be another process's. */
  persist(room: Room): Promise<boolean>;
  /** Writes every room down with its race, for another process or the next one, and lets go of them. */
  handOver(): Promise<void>;
}

export function isFull(manager: RoomManager, { maxRooms, maxPlayers }: Config): boolean {
  return manager.rooms.size >= maxRooms || manager.memberCount >= maxPlayers;
}

export function packRoom(room: Room, withRace: boolean): Buffer {
  return serialize(checkpointOf(room, withRace));
}

export function loadRoom(manager: RoomManager, checkpoint: Uint8Array): void {
  const room = restore(deserialize(checkpoint), manager.context);
  if (!room) return;
  manager.add(room);
  if (room.phase.name === 'results' && room.phase.unsaved) manager.context.archive(room, room.phase.unsaved);
}

/** Takes every room out of the manager, each with its checkpoint. */
export function evictAll(manager: RoomManager): PackedRoom[] {
  return [...manager.rooms.values()].map((room) => {
    const checkpoint = packRoom(room, true);
    manager.evict(room, 'moving');
    return { code: room.code, checkpoint };
  });
}
