import { isServerAway } from '../net/api.js';
import { relaunch } from './launch.js';
import { isGameCached } from './offline/cache.js';
import type { RoomClient } from './room-client.js';

/** Not between the finish and the results, or those would never be seen. */
export function canRestart(client: RoomClient): boolean {
  return client.isSolo && client.race.value?.ownRacer !== null;
}

/** Whether the server has gone since the room was opened, or has come back and no race is under way. */
function isInWrongPlace(client: RoomClient): boolean {
  if (client.isLocal) return !isServerAway() && client.results.value !== null;
  return client.status.value.name === 'retrying' && isGameCached();
}

/** A stage is the same in any room, so the tour moves between the server and this device as each one starts. */
export function playStage(client: RoomClient, stage: number, isRetry = false): void {
  const start = (): void => client.send({ type: 'start', sameMaze: isRetry, ...(!isRetry && { stage }) });
  // A server that is back may be full, and this device still works.
  if (isInWrongPlace(client)) relaunch(client.code, { stage }, client.isLocal ? start : undefined);
  else start();
}

/** The same maze, from the start. */
export function restart(client: RoomClient): void {
  const format = client.room.value?.format;
  if (format?.name === 'stage') playStage(client, format.stage, true);
  else client.send({ type: 'start', sameMaze: true });
}
