import { LADDER } from '../../shared/ladder.js';
import { launch } from './launch.js';
import { preferences } from './preferences.js';
import type { RoomClient } from './room-client.js';

export function playLadder(): void {
  const stage = preferences.stage.value;
  void launch({ settings: LADDER[stage]!.settings }, stage);
}

export function winStage(stage: number): void {
  preferences.stagesWon.value = Math.max(preferences.stagesWon.value, stage + 1);
  preferences.stage.value = Math.min(stage + 1, LADDER.length - 1);
}

/** Not between the finish and the results, or a win would be thrown away just before it counts. */
export function canRestart(client: RoomClient): boolean {
  return client.isHost.value && client.isSolo && client.race.value?.runner !== null;
}

/** On the ladder, this moves on to whichever stage is due. */
export function raceAgain(client: RoomClient): void {
  const stage = preferences.stage.value;
  if (client.stage !== null && client.room.value?.phase.name !== 'race') {
    client.setPurpose(stage);
    client.send({ type: 'configure', settings: LADDER[stage]!.settings });
  }
  client.send({ type: 'start', sameMaze: false });
}

/** From the lobby on, a solo room is like any other. */
export function backToLobby(client: RoomClient): void {
  client.setPurpose('party');
  client.send({ type: 'lobby' });
}
