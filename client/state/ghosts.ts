import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import { Ghost, type Landmarks } from '../picture/ghost.js';
import { loadBoard, loadReplay } from './archive.js';
import { launch } from './launch.js';
import { recall, remember } from './storage.js';

// A ghost is only a picture, drawn from a replay by the one who races it. The server knows nothing of it.

interface Challenge {
  readonly file: ReplayFile;
  readonly racer: number;
}

export function raceGhost(challenge: Challenge): void {
  const { maze, world, fog, mode, rules, racers } = challenge.file;
  // A party's ghost is raced with as many keys as it needed, and with powers if it had them.
  const terms = {
    mode,
    keys: racers[challenge.racer]!.keysNeeded,
    handicaps: false,
    powers: 'powers' in rules,
  };
  launch({ solo: true, settings: { customMaze: maze, world, fog, ...terms } }, (code) =>
    remember('sessionStorage', 'ghost', { ...challenge, code }),
  );
}

/** The ghost that this tab came to the room to race, for as long as the room stays on its maze. */
export function challengeGhost(code: string, level: Landmarks): Ghost | null {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by raceGhost, in this tab
  const challenge = recall('sessionStorage', 'ghost') as (Challenge & { code: string }) | null;
  const ghost = challenge?.code === code ? new Ghost(challenge.file, challenge.racer) : null;
  return ghost?.runsOn(level) ? ghost : null;
}

/** The player's own best run of the day, and the leader's. */
export async function dailyGhosts(day: string): Promise<Ghost[]> {
  const {
    mine,
    top: [leader],
  } = await loadBoard(day);
  const ghostOf = async (replayId: string, title?: string): Promise<Ghost> =>
    new Ghost(await loadReplay(replayId), 0, title);
  return Promise.all([
    ...(mine ? [ghostOf(mine.replayId, 'Your best')] : []),
    ...(leader && leader.replayId !== mine?.replayId ? [ghostOf(leader.replayId)] : []),
  ]);
}
