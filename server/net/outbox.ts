import type { Server } from 'socket.io';
import { EVENT } from '../../shared/protocol/messages.js';
import type { Outbox } from '../rooms/room.js';

/** A healthy reader is a few messages behind at most. This is some twenty seconds of frames. */
const MAX_UNREAD_MESSAGES = 200;

export function socketOutbox(io: Server, onClose: (reason: string) => void): Outbox {
  return {
    send: (connections, message) => void io.to([...connections]).emit(EVENT, message),
    close(connection, reason) {
      const socket = io.sockets.sockets.get(connection);
      if (!socket) return;
      onClose(reason);
      socket.emit(EVENT, { type: 'closed', reason });
      // Later, so that the room hears of the disconnection after the change that it is in the middle of.
      queueMicrotask(() => socket.disconnect(true));
    },
  };
}

/** Socket.IO would buffer for such a reader without end. Its seat is kept, as after any drop. */
export function dropSlowReaders(io: Server): void {
  for (const { conn } of io.sockets.sockets.values()) {
    // oxlint-disable-next-line typescript/dot-notation -- private in the types, and the only sign of a backlog
    if (conn['writeBuffer'].length > MAX_UNREAD_MESSAGES) conn.close(true);
  }
}
