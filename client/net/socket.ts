import { inflateSync, strFromU8 } from 'fflate';
import { io, type Socket } from 'socket.io-client';
import { EVENT, PROBE_EVENT, type RoomAddress, type ServerMessage } from '../../shared/protocol/messages.js';
import type { Hello } from '../../shared/protocol/requests.js';
import { urlFor } from '../../shared/protocol/urls.js';
import { findRoom } from './api.js';
import type { Link, Transport } from './link.js';

/** Some proxies hold a WebSocket's upgrade and never answer. Socket.IO tries polling after an error, but not after that. */
const WEBSOCKET_TIMEOUT_MS = 5000;
const POLLING_TIMEOUT_MS = 8000;

/** Servers to which a WebSocket has timed out. Polling goes first there, until it manages to upgrade. */
const pollingFirst = new Set<string>();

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

/** Reaches a server's rooms by Socket.IO. */
export class SocketTransport implements Transport {
  private latest: Socket | undefined;

  constructor(private readonly base: string) {}

  get isPolling(): boolean {
    return this.latest?.io.engine.transport.name === 'polling';
  }

  find(code: string, seat?: string): Promise<RoomAddress> {
    return findRoom(this.base, code, seat);
  }

  open({ socketPath }: RoomAddress, hello: Hello): Link {
    const { origin, pathname } = new URL(urlFor(this.base, socketPath));
    const startsByPolling = pollingFirst.has(origin);
    const socket = (this.latest = io(origin, {
      path: pathname,
      auth: hello,
      transports: startsByPolling ? ['polling', 'websocket'] : ['websocket', 'polling'],
      tryAllTransports: true,
      reconnection: false,
      forceNew: true,
      timeout: startsByPolling ? POLLING_TIMEOUT_MS : WEBSOCKET_TIMEOUT_MS,
    }));
    socket.on('connect_error', ({ message }) => message === 'timeout' && pollingFirst.add(origin));
    socket.io.engine.once('upgrade', () => pollingFirst.delete(origin));
    return {
      // Socket.IO would hold what is sent offline, and deliver it later.
      send: (request) => socket.connected && socket.emit(EVENT, request),
      onMessage(receive) {
        const fail = (): void => receive({ type: 'closed', reason: 'unreachable' });
        onMessage(socket.on('connect_error', fail).on('disconnect', fail), receive);
      },
      close: () => socket.off().offAny().disconnect(),
    };
  }
}
