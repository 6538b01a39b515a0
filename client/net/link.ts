import type { RoomAddress, ServerMessage } from '../../shared/protocol/messages.js';
import type { Hello, Request } from '../../shared/protocol/requests.js';

/** One visit to a room. Messages keep their order both ways, and a link that fails says so with a last one, `closed`. */
export interface Link {
  /** What cannot be sent now is lost, since a key press that came late would do harm. */
  send(request: Request): void;
  onMessage(receive: (message: ServerMessage) => void): void;
  /** Nothing is received after this. */
  close(): void;
}

/** The way to wherever rooms are run. */
export interface Transport {
  /** True where a proxy or a network has blocked WebSockets. */
  readonly isPolling?: boolean;
  /** Rejects with a `Refusal`. */
  find(code: string, seat?: string): Promise<RoomAddress>;
  open(address: RoomAddress, hello: Hello): Link;
}
