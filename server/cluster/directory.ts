import { deserialize, serialize } from 'node:v8';
import type { Config } from '../config.js';
import { type Checkpoint, checkpointOf, upgrade } from '../engine/checkpoints/checkpoint.js';
import type { RoomManager } from '../engine/manager/room-manager.js';
import type { Room } from '../engine/room/room.js';
import type { PackedRoom } from '../store/checkpoints.js';
import { playerOf } from '../store/players.js';

/** How long after an owner's last sign of life its rooms may be taken over. */
export const LEASE_MS = 8000;

export interface RoomLocation {
  readonly code: string;
  /** The id of the process that owns the room. */
  readonly owner: string;
}

export interface RoomCopy extends PackedRoom {
  readonly room: Room;
}

export type Rescue = (room: Room) => Promise<void>;

/** Who owns which room, and how rooms outlive their process. */
export interface Directory {
  readonly isReady: boolean;
  /** `rescue` gets each room that was written down and may have no owner, before that copy expires. */
  start(rescue: Rescue): Promise<void>;
  /** Whether this process may still run its rooms. The first call to find that it may not lets go of them. */
  holdsLease(): boolean;
  /** Finds a room that is not open yet its owner. Null if the code is taken. */
  place(room: Room): Promise<RoomLocation | null>;
  /** Null if there is no such room. */
  locate(code: string): Promise<RoomLocation | null>;
  /** The room as it was last written down, whoever owns it. */
  peek(code: string): Promise<Room | null>;
  /** Brings a room that this process owns into its room manager, if it is not there yet. */
  load(code: string): Promise<void>;
  /** Writes the room down against a crash, if it can. False if the room has turned out to be another process's. */
  persist(room: Room): Promise<boolean>;
  /** The same, in the background. */
  persistSoon(room: Room): void;
  /** Removes what was written of a room that is over. */
  forget(room: Room): void;
  /** Writes every room down with its race, for another process, and lets go of them. Rejects if any was not written. */
  handOver(): Promise<void>;
}

export function isFull(manager: RoomManager, { maxRooms, maxPlayers }: Config): boolean {
  return manager.rooms.size >= maxRooms || manager.memberCount >= maxPlayers || manager.isBusy;
}

export function packRoom(room: Room, withRace: boolean): Buffer {
  return serialize(checkpointOf(room, withRace));
}

/** Null for a checkpoint from a later release. */
export function unpackRoom(packed: Uint8Array): Checkpoint | null {
  return upgrade(deserialize(packed), playerOf);
}

/** A checkpoint that cannot be read is passed over, or it would hold up all the rest for ever. */
export async function rescueFrom(packed: Uint8Array, rescue: Rescue): Promise<void> {
  let checkpoint: Checkpoint | null;
  try {
    checkpoint = unpackRoom(packed);
  } catch {
    return;
  }
  if (checkpoint) await rescue(checkpoint.room);
}

/** Does nothing with a checkpoint from a later release. `note` gets the room first, since restoring it may write it. */
export function loadRoom(manager: RoomManager, packed: Uint8Array, note?: (room: Room) => void): boolean {
  const checkpoint = unpackRoom(packed);
  if (!checkpoint) return false;
  note?.(checkpoint.room);
  manager.restore(checkpoint);
  return true;
}

/** Takes every room out of the manager, each with its checkpoint. */
export function evictAll(manager: RoomManager): RoomCopy[] {
  return [...manager.rooms.values()].map((room) => {
    const checkpoint = packRoom(room, true);
    manager.evict(room, 'moving');
    return { room, code: room.code, checkpoint };
  });
}
