import { inflateSync, strFromU8 } from 'fflate';
import type { ServerMessage } from '../../shared/protocol/messages.js';

type Payload = ServerMessage | ArrayBuffer | Uint8Array | undefined;

/** A frame is an event's name and nothing else. Any other message is its payload, deflated if it is long. */
export function readEvent(name: string, payload: Payload): ServerMessage {
  if (payload instanceof ArrayBuffer || payload instanceof Uint8Array) {
    return JSON.parse(strFromU8(inflateSync(new Uint8Array(payload))));
  }
  return payload ?? name;
}
