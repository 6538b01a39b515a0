import type { Cue, CueKind } from '../../picture/cues.js';
import type { Picture } from '../../picture/picture.js';
import { areTeammates } from '../../mechanics/teams/calls.js';
import { preferences } from '../../state/preferences.js';
import { playSound } from '../../state/sound.js';

const HITS: readonly CueKind[] = ['struck', 'barred', 'lured'];

/** In milliseconds, on and off by turns. */
const BUZZES: Partial<Record<CueKind, number[]>> = {
  key: [25],
  dealt: [15, 50, 15],
  'strike-warning': [30, 60, 30, 60, 30],
  caught: [140],
  caged: [140],
  struck: [140],
  barred: [60],
  turned: [140, 60, 140],
  gotcha: [40, 40, 80],
  finish: [50, 50, 50, 50, 160],
};

function vibrate(kind: CueKind): void {
  // Chromium logs an error for a page that has not been touched yet.
  if (BUZZES[kind] && preferences.vibrates.peek() && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZES[kind]);
}

/** Plays what happens to the followed racer, what they do to others, and their teammates' calls for help. */
export function playCue({ kind, racer, by }: Cue, { focus, self, state }: Picture): void {
  if (racer === self) vibrate(kind);
  const isHeard = kind === 'help' ? areTeammates(state, racer, focus) : racer === focus;
  if (isHeard || (kind === 'freed' && by === focus)) playSound(kind);
  else if (by === focus && HITS.includes(kind)) playSound('landed');
}
