import type { Fault } from '../../shared/maze/fault.js';
import { isErrorName, Refusal } from '../../shared/protocol/errors.js';
import type { RoomAddress } from '../../shared/protocol/messages.js';
import type { NewRoom } from '../../shared/protocol/requests.js';
import { paths, urlFor } from '../../shared/protocol/urls.js';

const TIMEOUT_MS = 8000;
const [PATIENCE_MS, PATIENCE_WHILE_AWAY_MS] = [4000, 1500];

let isAway = false;

/** Whether the last call that ended had no answer from the server. */
export function isServerAway(): boolean {
  return isAway;
}

/** How long to wait for something that this device can also do itself. */
export function patienceMs(): number {
  return isAway ? PATIENCE_WHILE_AWAY_MS : PATIENCE_MS;
}

/** A GET, or with a body a POST. Whatever goes wrong is thrown as a `Refusal`. */
export async function callApi<T>(
  base: string,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<T> {
  const post = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(urlFor(base, path), { ...post, signal: AbortSignal.timeout(timeoutMs) });
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- our own server, of the same build
    const answer = (await response.json()) as T & { error?: unknown; fault?: Fault };
    isAway = false;
    if (response.ok) return answer;
    throw isErrorName(answer.error)
      ? new Refusal(answer.error, answer.fault)
      : new Error(response.statusText);
  } catch (error) {
    isAway = !(error instanceof Refusal);
    throw asRefusal(error);
  }
}

export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal('unreachable');
}

export function createRoom(base: string, wanted: NewRoom, timeoutMs?: number): Promise<RoomAddress> {
  return callApi(base, paths.rooms, wanted, timeoutMs);
}

export function findRoom(base: string, code: string, seat?: string): Promise<RoomAddress> {
  return callApi(base, paths.findRoom, { code, seat });
}
