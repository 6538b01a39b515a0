import { type Note, playTone, type Sound } from './synth.js';

export function arpeggio(pitches: readonly number[], gap: number, length: number): Note[] {
  return pitches.map((hz, index) => [index * gap, length, hz]);
}

/** Those that the menus and the countdown play. A race's cues carry their own. */
export const SOUNDS = {
  count: { wave: 'square', volume: 0.05, notes: [[0, 0.14, 440]] },
  go: { wave: 'square', volume: 0.06, notes: [[0, 0.45, 880]] },
  key: { wave: 'triangle', volume: 0.2, notes: arpeggio([880, 1175, 1760], 0.05, 0.16) },
  fanfare: {
    wave: 'triangle',
    volume: 0.18,
    notes: arpeggio([392, 523, 659, 784, 659, 784, 1047], 0.13, 0.5),
  },
  chat: { wave: 'sine', volume: 0.08, notes: [[0, 0.08, 740]] },
} satisfies Record<string, Sound>;

export function playEffect(output: AudioNode, sound: Sound, at = output.context.currentTime): void {
  const { wave, volume, notes } = sound;
  for (const [after, seconds, fromHz, toHz] of notes)
    playTone(output, { wave, volume, at: at + after, seconds, fromHz, toHz, sustain: 0.25 });
}
