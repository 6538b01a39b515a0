import { computed, signal } from '@preact/signals';
import { paths } from '../../shared/protocol/urls.js';
import type { StageRun } from '../../shared/formats/tour/medals.js';
import {
  carriedOver,
  merged,
  nextStage,
  type Progress,
  withRun,
} from '../../shared/formats/tour/progress.js';
import { callApi } from '../net/api.js';
import { launch } from './launch.js';
import { passRacesOn } from './offline/own-races.js';
import { preferences } from './preferences.js';
import { BASE } from './route.js';
import { recall, remember } from './storage.js';

/** A race waits this long for the server's word, and then goes by what the browser knows. */
const PATIENCE_MS = 1000;
/** A server stores a race that it ran within about this long. */
export const SAVING_MS = 1500;

/** What the server last said that it has stored. Null until it has answered. */
export const stored = signal<{ profile: string; progress: Progress } | null>(null);
const lastKept = signal<typeof stored.value>(null);

/** The browser keeps every result, so that the tour goes on while nothing can be stored. */
function kept(profile: string): Progress {
  const value = recall('localStorage', `tour.${profile}`);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by `keep`
  return typeof value === 'object' && value !== null ? (value as Progress) : {};
}

function keep(profile: string, progress: Progress): void {
  remember('localStorage', `tour.${profile}`, progress);
  lastKept.value = { profile, progress };
}

/** The same results, under a secret that has replaced the old one. */
export async function passProgressOn(from: string, to: string): Promise<void> {
  await passRacesOn(from, to);
  keep(to, merged(kept(to), kept(from)));
  remember('localStorage', `tour.${from}`, null);
}

export const progress = computed(() => {
  const profile = preferences.profile.value;
  const known = lastKept.value?.profile === profile ? lastKept.value.progress : kept(profile);
  return merged(carriedOver(preferences.stagesWon.value), known);
});

export function loadProgress(profile: string, ladderWins = 0): Promise<Progress> {
  return callApi(BASE, paths.progress, { profile, ladderWins });
}

export function noteStored(profile: string, saved: Progress): void {
  stored.value = { profile, progress: saved };
  keep(profile, merged(saved, kept(profile)));
}

/** Resolves with what the server has stored, or null if it cannot say. */
export async function refreshProgress(): Promise<Progress | null> {
  const profile = preferences.profile.peek();
  const saved = await loadProgress(profile, preferences.stagesWon.peek()).catch(() => null);
  if (saved) noteStored(profile, saved);
  return saved;
}

export function noteRun(profile: string, run: StageRun, replayId: string | null = null): void {
  keep(profile, withRun(kept(profile), run, replayId));
}

/** It asks first, since a stage may have been won on another device, or after this tab had left the race. */
export async function latestProgress(): Promise<Progress> {
  await Promise.race([refreshProgress(), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
  return progress.peek();
}

export function playNextStage(): void {
  launch(async () => ({ stage: nextStage(await latestProgress()) }));
}
