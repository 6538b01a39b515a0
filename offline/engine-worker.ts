import type { FromEngine, ToEngine } from '../client/net/worker.js';
import { LocalRooms } from './local-rooms.js';

declare const self: DedicatedWorkerGlobalScope;

const post = (message: FromEngine): void => self.postMessage(message);

let rooms: LocalRooms | undefined;

self.addEventListener('message', ({ data }: MessageEvent<ToEngine>) => {
  if (data.type === 'start') rooms = new LocalRooms(post, data.isClassroom);
  else rooms?.take(data);
});
