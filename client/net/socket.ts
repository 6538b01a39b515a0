import { inflateSync, strFromU8 } from 'fflate';
import type { Socket } from 'socket.io-client';
import { PROBE_EVENT, type ServerMessage } from '../../shared/protocol/messages.js';

type Payload = ServerMessage | ArrayBuffer | Uint8Array;

/** A message is an event's payload, deflated if it is long. */
export function readPayload(payload: Payload): ServerMessage {
  if (payload instanceof ArrayBuffer || payload instanceof Uint8Array) {
    return JSON.parse(strFromU8(inflateSync(new Uint8Array(payload))));
  }
  return payload;
}

/** Passes on every message, and answers when the server asks whether this tab is still there. */
export function onMessage(socket: Socket, receive: (message: ServerMessage) => void): void {
  socket.on(PROBE_EVENT, (acknowledge: () => void) => acknowledge());
  socket.onAny((event, payload) => event !== PROBE_EVENT && receive(readPayload(payload)));
}
