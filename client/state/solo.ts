import { LADDER } from '../../shared/ladder.js';
import { launch } from './launch.js';
import { preferences } from './preferences.js';
import type { RoomClient } from './room-client.js';

export function playLadder(): void {
  launch({ stage: preferences.stage.value });
}

export function winStage(stage: number): void {
  preferences.stagesWon.value = Math.max(preferences.stagesWon.value, stage + 1);
  preferences.stage.value = Math.min(stage + 1, LADDER.length - 1);
}

/** Not between the finish and the results, or a win would be thrown away just before it counts. */
export function canRestart(client: RoomClient): boolean {
  return client.isSolo && client.race.value?.runner !== null;
}

/** On the ladder, `stage` moves on to another stage first. */
export function raceAgain(client: RoomClient, stage?: number): void {
  client.send({ type: 'start', sameMaze: false, stage });
}
