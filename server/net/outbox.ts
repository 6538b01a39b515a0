import type { Server } from 'socket.io';
import { PacketType } from 'socket.io-parser';
import { Sender } from 'ws';
import { EVENT, type ServerMessage } from '../../shared/protocol/messages.js';
import type { Outbox } from '../rooms/room.js';

/** A healthy reader is a few messages behind at most. This is some twenty seconds of frames. */
const MAX_UNREAD_MESSAGES = 200;

const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };
const ENGINE_MESSAGE = '4';

/** What `io.to(connections).emit` does, without its search through rooms, and with one write for each socket instead of two. */
function broadcast(io: Server, connections: readonly string[], message: ServerMessage): void {
  const packet = String(io.encoder.encode({ type: PacketType.EVENT, nsp: '/', data: [EVENT, message] })[0]);
  const options = {
    compress: false,
    wsPreEncodedFrame: [Buffer.concat(Sender.frame(Buffer.from(ENGINE_MESSAGE + packet), TEXT_FRAME))],
  };
  for (const connection of connections) io.sockets.sockets.get(connection)?.conn.write(packet, options);
}

export function socketOutbox(io: Server, onClose: (reason: string) => void): Outbox {
  return {
    send: (connections, message) => broadcast(io, connections, message),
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
