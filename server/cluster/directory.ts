import type { Hall } from '../rooms/hall.js';
import type { Room } from '../rooms/room.js';

export interface Whereabouts {
  readonly code: string;
  /** The id of the process that owns the room. */
  readonly owner: string;
}

/** Who owns which room. */
export interface Directory {
  /** Finds a new room its owner. Null if the code is taken. */
  place(room: Room): Promise<Whereabouts | null>;
  locate(code: string): Promise<Whereabouts | null>;
}

/** A lone process owns every room. */
export function loneDirectory(hall: Hall, owner: string): Directory {
  return {
    place(room) {
      if (hall.rooms.has(room.code)) return Promise.resolve(null);
      hall.add(room);
      return Promise.resolve({ code: room.code, owner });
    },
    locate: (code) => Promise.resolve(hall.rooms.has(code) ? { code, owner } : null),
  };
}
