import type { RoomClient } from './room-client.js';

/** Not between the finish and the results, or those would never be seen. */
export function canRestart(client: RoomClient): boolean {
  return client.isSolo && client.race.value?.ownRacer !== null;
}

/** The same maze, from the start. */
export function restart(client: RoomClient): void {
  client.send({ type: 'start', sameMaze: true });
}
