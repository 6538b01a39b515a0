import { signal } from '@preact/signals';
import { createStore, delMany, set, values } from 'idb-keyval';
import { bestRuns } from '../../../shared/formats/tour/progress.js';
import type { OwnRace } from '../../../shared/protocol/runs.js';
import { BUILD } from '../build.js';

/** Besides the best runs of each stage, which stay. */
const RECENT_RACES = 30;

/** A race that this browser keeps: any that it ran itself, and every run of a stage. */
export interface KeptRace extends OwnRace {
  readonly profile: string;
  /** The build that it was raced on. */
  readonly build: string;
  /** The build of the page that sent it in vain. Another may have better luck. */
  readonly refusedOn?: string;
}

const store = createStore('mazerush.races', 'races');
/** What the browser turns down lasts for as long as the page. */
const unstored = new Map<string, KeptRace>();

/** The last that this tab was given. */
export const latestRace = signal<KeptRace | null>(null);

/** A round that is run again after a crash keeps its id, and must not take the place of its first result. */
const keyOf = ({ run, file }: OwnRace): string => `${run.replayId} ${file.endTick}`;

/** Newest first. */
export async function keptRaces(profile: string): Promise<KeptRace[]> {
  const waiting = [...unstored.values()];
  let stored: KeptRace[] = [];
  try {
    stored = await values<KeptRace>(store);
  } catch {}
  return [...new Map([...stored, ...waiting].map((race) => [keyOf(race), race])).values()]
    .filter((race) => race.profile === profile)
    .toSorted((a, b) => b.run.savedMs - a.run.savedMs);
}

export async function recentRaces(profile: string): Promise<KeptRace[]> {
  return (await keptRaces(profile)).slice(0, RECENT_RACES);
}

export async function writeRace(race: KeptRace): Promise<void> {
  unstored.set(keyOf(race), race);
  try {
    await set(keyOf(race), race, store);
    unstored.delete(keyOf(race));
  } catch {}
}

/** Each stage's best runs, of those that the server has not refused. */
export function worthSending(races: readonly KeptRace[]): KeptRace[] {
  return bestRuns(races.filter(({ refusedOn }) => refusedOn !== BUILD).toReversed());
}

async function dropOldRaces(profile: string): Promise<void> {
  const races = await keptRaces(profile);
  const best = new Set([...bestRuns(races.toReversed()), ...worthSending(races)]);
  const old = races.slice(RECENT_RACES).filter((race) => !best.has(race));
  await delMany(old.map(keyOf), store);
}

export function keepRace(profile: string, race: OwnRace): void {
  const kept = { ...race, profile, build: BUILD };
  writeRace(kept)
    .then(() => dropOldRaces(profile))
    .catch(() => {});
  latestRace.value = kept;
}

/** The same races, under a secret that has replaced the old one. */
export async function passRacesOn(from: string, to: string): Promise<void> {
  await Promise.all((await keptRaces(from)).map((race) => writeRace({ ...race, profile: to })));
}
