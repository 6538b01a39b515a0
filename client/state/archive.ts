import type { RecentCup } from '../../shared/formats/cup/record.js';
import type { DailyBoard } from '../../shared/protocol/daily.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import type { RecentRun } from '../../shared/protocol/runs.js';
import { paths } from '../../shared/protocol/urls.js';
import { callApi } from '../net/api.js';
import { preferences } from './preferences.js';
import { BASE } from './route.js';

export function loadReplay(id: string): Promise<ReplayFile> {
  return callApi(BASE, paths.replayFile(id), { profile: preferences.profile.peek() });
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
