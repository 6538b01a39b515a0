import type { DailyBoard } from '../../shared/protocol/daily.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import { paths } from '../../shared/protocol/urls.js';
import { callApi } from '../net/api.js';
import { Ghost, type Landmarks } from '../picture/ghost.js';
import { launch } from './launch.js';
import { preferences } from './preferences.js';
import { BASE } from './route.js';
import { recall, remember } from './storage.js';

// A ghost is only a picture, drawn from a replay by the one who races it. The server knows nothing of it.

interface Challenge {
  readonly file: ReplayFile;
  readonly racer: number;
}

export function loadReplay(id: string): Promise<ReplayFile> {
  return callApi(BASE, paths.replayFile(id));
}

export function loadBoard(day?: string): Promise<DailyBoard> {
  return callApi(BASE, paths.board, { profile: preferences.profile.peek(), day });
}

export async function raceGhost(challenge: Challenge): Promise<void> {
  const { maze, fog } = challenge.file;
  await launch({ settings: { customMaze: maze, fog } }, 'solo', (code) =>
    remember('sessionStorage', `ghost.${code}`, challenge),
  );
}

/** The ghost that this tab came to the room to race, for as long as the room stays on its maze. */
export function challengeGhost(code: string, course: Landmarks): Ghost | null {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by raceGhost, in this tab
  const challenge = recall('sessionStorage', `ghost.${code}`) as Challenge | null;
  const ghost = challenge && new Ghost(challenge.file, challenge.racer);
  return ghost?.runsOn(course) ? ghost : null;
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
