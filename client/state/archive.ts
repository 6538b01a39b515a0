import type { RecentCup } from '../../shared/formats/cup/record.js';
import type { DailyBoard } from '../../shared/protocol/daily.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import type { RecentRun } from '../../shared/protocol/runs.js';
import { paths } from '../../shared/protocol/urls.js';
import { callApi, patienceMs } from '../net/api.js';
import { keptRaces } from './offline/own-races.js';
import { preferences } from './preferences.js';
import { BASE } from './route.js';

export interface LoadedReplay {
  readonly file: ReplayFile;
  /** Null if only this browser has it, so that a link would lead nowhere. */
  readonly id: string | null;
}

/** The server's, or else this browser's own copy. */
export async function loadReplay(id: string): Promise<LoadedReplay> {
  const profile = preferences.profile.peek();
  const kept = (await keptRaces(profile)).find(({ run }) => run.replayId === id);
  return callApi<ReplayFile>(BASE, paths.replayFile(id), { profile }, kept && patienceMs()).then(
    (file) => ({ file, id }),
    (error: unknown) => (kept ? { file: kept.file, id: null } : Promise.reject(error)),
  );
}

export function loadBoard(day?: string): Promise<DailyBoard> {
  return callApi(BASE, paths.board, { profile: preferences.profile.peek(), day });
}

export function loadRuns(): Promise<RecentRun[]> {
  return callApi(BASE, paths.runs, { profile: preferences.profile.peek() });
}

export function loadCups(): Promise<RecentCup[]> {
  return callApi(BASE, paths.cups, { profile: preferences.profile.peek() });
}
