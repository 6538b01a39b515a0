import { LADDER } from '../../shared/ladder.js';
import { launch } from './launch.js';
import { preferences } from './preferences.js';
import type { Visit } from './visit.js';

export function playLadder(): void {
  const stage = preferences.stage.value;
  void launch({ settings: LADDER[stage]!.settings }, stage);
}

export function winStage(stage: number): void {
  preferences.stagesWon.value = Math.max(preferences.stagesWon.value, stage + 1);
  preferences.stage.value = Math.min(stage + 1, LADDER.length - 1);
}

/** Not between the finish and the results, or a win would be thrown away just before it counts. */
export function canRestart(visit: Visit): boolean {
  return visit.isHost.value && visit.isSolo && visit.race.value?.runner !== null;
}

/** On the ladder, this moves on to whichever stage is due. */
export function raceAgain(visit: Visit): void {
  const stage = preferences.stage.value;
  if (visit.stage !== null && visit.room.value?.phase.name !== 'race') {
    visit.setPurpose(stage);
    visit.send({ type: 'configure', settings: LADDER[stage]!.settings });
  }
  visit.send({ type: 'start', sameMaze: false });
}

/** From the lobby on, a solo room is like any other. */
export function backToLobby(visit: Visit): void {
  visit.setPurpose('party');
  visit.send({ type: 'lobby' });
}
