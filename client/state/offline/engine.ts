import { isLocalCode } from '../../../shared/protocol/room-code.js';
import type { RoomAddress } from '../../../shared/protocol/messages.js';
import { findRoom } from '../../net/api.js';
import { WorkerTransport } from '../../net/worker.js';
import { IS_CLASSROOM_SERVER } from '../build.js';
import { BASE } from '../route.js';
import { keepRace } from './own-races.js';

let transport: WorkerTransport | undefined;

/** The engine on this device. It starts when it is first needed. */
export function localEngine(): WorkerTransport {
  return (transport ??= new WorkerTransport(
    new Worker(new URL('../../../offline/engine-worker.ts', import.meta.url), { type: 'module' }),
    IS_CLASSROOM_SERVER,
    keepRace,
  ));
}

export function findAnywhere(code: string, seat: string): Promise<RoomAddress> {
  return isLocalCode(code) ? localEngine().find(code, seat) : findRoom(BASE, code, seat);
}
