import { signal } from '@preact/signals';
import { improves, type Progress } from '../../../shared/formats/tour/progress.js';
import type { ErrorName } from '../../../shared/protocol/errors.js';
import type { StageRunRequest } from '../../../shared/protocol/requests.js';
import { paths } from '../../../shared/protocol/urls.js';
import { asRefusal, callApi } from '../../net/api.js';
import { BUILD } from '../build.js';
import { preferences } from '../preferences.js';
import { BASE } from '../route.js';
import { noteRun, noteStored, refreshProgress, SAVING_MS, stored } from '../tour.js';
import { onWake } from '../wake.js';
import { type KeptRace, keptRaces, latestRace, worthSending, writeRace } from './own-races.js';

const RETRY_MS = 15_000;
/** Asking again would not help. */
const FINAL: readonly ErrorName[] = ['bad-replay', 'bad-message', 'too-large'];

/** The stages with a run that is waiting to be sent. Until the server has said what it has, that is all with a run. */
export const unsentStages = signal<readonly number[]>([]);

let isSending = false;

const isNews = ({ stageRun }: KeptRace, saved: Progress): boolean =>
  stageRun !== undefined && improves(saved, stageRun);

async function unsentRaces(): Promise<KeptRace[]> {
  const profile = preferences.profile.peek();
  const races = worthSending(await keptRaces(profile));
  const last = stored.peek();
  const unsent = races.filter((race) => isNews(race, last?.profile === profile ? last.progress : {}));
  unsentStages.value = unsent.flatMap(({ stageRun }) => stageRun?.stage ?? []);
  return unsent;
}

/** Rejects only if another try could do better. */
async function send(race: KeptRace): Promise<void> {
  const { profile, build, file, run, stageRun } = race;
  const request: StageRunRequest = {
    profile,
    build,
    file,
    id: run.replayId,
    stage: stageRun!.stage,
    finishedMs: run.savedMs,
  };
  const saved = await callApi<Progress>(BASE, paths.stageRun, request).catch((error: unknown) =>
    FINAL.includes(asRefusal(error).reason) ? null : Promise.reject(error),
  );
  if (saved) noteStored(profile, saved);
  if (!saved || isNews(race, saved)) await writeRace({ ...race, refusedOn: BUILD });
}

/** One at a time, as the server checks them. */
async function sendAll(): Promise<void> {
  if (isSending) return;
  isSending = true;
  try {
    for (let [race] = await unsentRaces(); race; [race] = await unsentRaces()) await send(race);
  } catch {}
  isSending = false;
}

async function askIfUnsent(): Promise<void> {
  if ((await unsentRaces()).length > 0) await refreshProgress();
}

/** From now on, a stage's run counts as soon as it is kept, and is sent whenever the server turns out to lack it. */
export function keepSendingRuns(): void {
  latestRace.subscribe((race) => {
    if (!race?.stageRun) return;
    noteRun(race.profile, race.stageRun, race.run.replayId);
    void unsentRaces();
    setTimeout(() => void askIfUnsent(), SAVING_MS);
  });
  stored.subscribe((last) => void (last && sendAll()));
  preferences.profile.subscribe(() => void askIfUnsent());
  const retry = (): void => void (unsentStages.peek().length > 0 && askIfUnsent());
  setInterval(retry, RETRY_MS);
  onWake(retry);
}
