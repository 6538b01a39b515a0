import { FEATURE_KINDS, type FeatureKind, isFeatureKind } from '../../shared/maze/features.js';
import { FEATURE_LOOKS } from '../features/index.js';
import type { CueKind } from '../picture/cues.js';
import { type Note, playTone, type Sound } from './synth.js';

export type SoundName = CueKind | 'count' | 'go' | 'chat' | 'landed' | 'fanfare';

function arpeggio(pitches: readonly number[], gap: number, length: number): Note[] {
  return pitches.map((hz, index) => [index * gap, length, hz]);
}

const SOUNDS: Record<Exclude<SoundName, FeatureKind>, Sound> = {
  count: { wave: 'square', volume: 0.05, notes: [[0, 0.14, 440]] },
  go: { wave: 'square', volume: 0.06, notes: [[0, 0.45, 880]] },
  key: { wave: 'triangle', volume: 0.2, notes: arpeggio([880, 1175, 1760], 0.05, 0.16) },
  'exit-open': { wave: 'sine', volume: 0.16, notes: [[0.2, 0.6, 392, 1568]] },
  dash: { wave: 'sawtooth', volume: 0.05, notes: [[0, 0.28, 180, 1100]] },
  'near-miss': { wave: 'sine', volume: 0.14, notes: [[0, 0.2, 1500, 600]] },
  caught: { wave: 'sawtooth', volume: 0.1, notes: [[0, 0.5, 260, 45]] },
  finish: { wave: 'triangle', volume: 0.2, notes: arpeggio([523, 659, 784, 1047, 1319], 0.09, 0.45) },
  dealt: { wave: 'sine', volume: 0.14, notes: arpeggio([659, 988], 0.07, 0.2) },
  guide: { wave: 'triangle', volume: 0.16, notes: arpeggio([392, 494, 587, 740, 880, 1175], 0.06, 0.25) },
  drill: { wave: 'square', volume: 0.06, notes: arpeggio([110, 147, 110, 165, 110, 196], 0.045, 0.06) },
  barrier: { wave: 'square', volume: 0.07, notes: [[0, 0.25, 130, 330]] },
  strike: { wave: 'sawtooth', volume: 0.05, notes: [[0, 0.35, 500, 2400]] },
  lure: {
    wave: 'sine',
    volume: 0.16,
    notes: [
      [0, 0.15, 900, 1500],
      [0.18, 0.3, 1500, 700],
    ],
  },
  'strike-warning': { wave: 'square', volume: 0.07, notes: arpeggio([1047, 1175, 1319, 1568], 0.16, 0.1) },
  'lure-warning': { wave: 'sawtooth', volume: 0.06, notes: arpeggio([622, 466, 622, 466], 0.2, 0.2) },
  struck: {
    wave: 'sawtooth',
    volume: 0.12,
    notes: [
      [0, 0.08, 3000, 400],
      [0.06, 0.5, 140, 40],
    ],
  },
  barred: { wave: 'square', volume: 0.1, notes: [[0, 0.18, 120, 60]] },
  lured: { wave: 'square', volume: 0.06, notes: arpeggio([311, 233], 0.14, 0.2) },
  dodged: { wave: 'sine', volume: 0.16, notes: arpeggio([1319, 1760, 2093], 0.05, 0.14) },
  landed: { wave: 'triangle', volume: 0.16, notes: arpeggio([784, 1568], 0.08, 0.18) },
  fanfare: {
    wave: 'triangle',
    volume: 0.18,
    notes: arpeggio([392, 523, 659, 784, 659, 784, 1047], 0.13, 0.5),
  },
  caged: { wave: 'square', volume: 0.08, notes: arpeggio([233, 175, 117], 0.07, 0.22) },
  freed: { wave: 'triangle', volume: 0.2, notes: arpeggio([392, 587, 784, 1175], 0.05, 0.25) },
  help: { wave: 'sine', volume: 0.14, notes: arpeggio([988, 740, 988, 740], 0.11, 0.12) },
  claim: { wave: 'sine', volume: 0.1, notes: arpeggio([587, 784], 0.06, 0.1) },
  turned: {
    wave: 'sawtooth',
    volume: 0.1,
    notes: [
      [0, 0.4, 260, 50],
      [0.4, 0.9, 50, 330],
    ],
  },
  gotcha: { wave: 'square', volume: 0.07, notes: arpeggio([196, 392, 587, 784], 0.05, 0.18) },
  chat: { wave: 'sine', volume: 0.08, notes: [[0, 0.08, 740]] },
};

/** Those that make a sound. */
export const SOUND_NAMES = [
  ...Object.keys(SOUNDS),
  ...FEATURE_KINDS.filter((kind) => FEATURE_LOOKS[kind].sound),
];

export function playEffect(output: AudioNode, name: SoundName, at = output.context.currentTime): void {
  const sound = isFeatureKind(name) ? FEATURE_LOOKS[name].sound : SOUNDS[name];
  if (!sound) return;
  const { wave, volume, notes } = sound;
  for (const [after, seconds, fromHz, toHz] of notes)
    playTone(output, { wave, volume, at: at + after, seconds, fromHz, toHz, sustain: 0.25 });
}
