import { inflateSync, strFromU8 } from 'fflate';
import type { ServerMessage } from '../../shared/protocol/messages.js';

type Payload = ServerMessage | ArrayBuffer | Uint8Array;

/** A message is an event's payload, deflated if it is long. */
export function readPayload(payload: Payload): ServerMessage {
  if (payload instanceof ArrayBuffer || payload instanceof Uint8Array) {
    return JSON.parse(strFromU8(inflateSync(new Uint8Array(payload))));
  }
  return payload;
}
