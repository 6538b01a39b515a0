import { batch, computed } from '@preact/signals';
import type { StageRun } from '../../../shared/formats/tour/medals.js';
import { HELP_NAMES } from '../../../shared/race/helps.js';
import { preferences } from '../preferences.js';
import { recall, remember } from '../storage.js';

const LOSSES_BEFORE_OFFER = 3;

export const isAllOn = computed(
  () => preferences.relaxed.value && preferences.helps.value.length === HELP_NAMES.length,
);

/** Relaxed and both helps. */
export function switchAll(isOn: boolean): void {
  batch(() => {
    preferences.relaxed.value = isOn;
    preferences.helps.value = isOn ? HELP_NAMES : [];
  });
}

/** By stage, the latest races lost since its last win. They are named, so that a reload does not count one twice. */
type Losses = Readonly<Partial<Record<number, readonly string[]>>>;

/** Notes how a race on a stage ended. True if the player has now lost there often enough to be offered help. */
export function noteOutcome({ stage, medal }: StageRun, race: string): boolean {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written below
  const losses = (recall('localStorage', 'losses') ?? {}) as Losses;
  const lost = medal > 0 ? [] : [...new Set(losses[stage]).add(race)].slice(-LOSSES_BEFORE_OFFER);
  remember('localStorage', 'losses', { ...losses, [stage]: lost });
  return lost.length === LOSSES_BEFORE_OFFER;
}
