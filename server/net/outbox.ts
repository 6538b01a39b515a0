import type { Writable } from 'node:stream';
import { deflateRawSync } from 'node:zlib';
import type { Server, Socket } from 'socket.io';
import { Sender } from 'ws';
import { EVENT, type ServerMessage } from '../../shared/protocol/messages.js';
import type { Outbox } from '../engine/room/feed.js';

/** A healthy reader is a few messages behind at most. This is some twenty seconds of frames. */
const MAX_UNREAD_MESSAGES = 200;

/** Results, snapshots and rosters repeat themselves, and shrink to a quarter. */
const DEFLATE_FROM_LENGTH = 600;
const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };
/** The type codes that Engine.IO and Socket.IO put before an event. */
const [MESSAGE_PACKET, EVENT_PACKET] = ['4', '2'];

/**
 * The TCP socket under a WebSocket that has nothing waiting to be sent, where a write cannot jump a queue.
 * Only a connection that began as a WebSocket runs on the socket of its first request.
 */
function idleSocketOf({ readyState, transport, upgraded, request }: Socket['conn']): Writable | null {
  const { socket } = request;
  const isOwnSocket = transport.name === 'websocket' && !upgraded;
  const isIdle = transport.writable && socket.writable && socket.writableLength === 0;
  return readyState === 'open' && isOwnSocket && isIdle ? socket : null;
}

/** A cheaper `io.to(connections).emit`: framed once, and past Engine.IO's queue while that is empty. Check these internals on an upgrade. */
function emitText(io: Server, connections: readonly string[], eventJson: string): void {
  const packet = EVENT_PACKET + eventJson;
  const frame = Buffer.concat(Sender.frame(Buffer.from(MESSAGE_PACKET + packet), TEXT_FRAME));
  for (const connection of connections) {
    const conn = io.sockets.sockets.get(connection)?.conn;
    const socket = conn && idleSocketOf(conn);
    if (socket) socket.write(frame);
    else conn?.write(packet);
  }
}

/** The other end of this is `readPayload`. Frames share one short event name, since Chromium never frees a name that it has looked up. */
function broadcast(io: Server, connections: readonly string[], message: ServerMessage): void {
  const json = JSON.stringify(message);
  if (typeof message === 'string') emitText(io, connections, `[0,${json}]`);
  else if (json.length < DEFLATE_FROM_LENGTH) emitText(io, connections, `["${EVENT}",${json}]`);
  else io.to([...connections]).emit(EVENT, deflateRawSync(json));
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
