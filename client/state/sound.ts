import { effect } from '@preact/signals';
import { playEffect, SOUNDS } from '../audio/effects.js';
import { Mixer, type Sound } from '../audio/synth.js';
import { preferences, VOLUME_STEPS } from './preferences.js';

let audio: { context: AudioContext; mixer: Mixer } | undefined;

/** Browsers only let sound start from a key press or a tap. */
export function unlockSound(): void {
  if (!audio) {
    const context = new AudioContext();
    const mixer = new Mixer(context);
    audio = { context, mixer };
    effect(() => {
      const { muted, musicVolume, effectsVolume } = preferences;
      const scale = muted.value ? 0 : 1 / VOLUME_STEPS;
      mixer.setVolumes({ music: musicVolume.value * scale, effects: effectsVolume.value * scale });
    });
  }
  if (audio.context.state !== 'running') void audio.context.resume();
}

/** Null while nothing could be heard. */
export function liveMixer(): Mixer | null {
  return audio?.context.state === 'running' && !preferences.muted.peek() ? audio.mixer : null;
}

export function playSound(sound: Sound | keyof typeof SOUNDS): void {
  const mixer = liveMixer();
  if (mixer) playEffect(mixer.effects, typeof sound === 'string' ? SOUNDS[sound] : sound);
}
