import { effect } from '@preact/signals';
import type { SoundName } from '../audio/effects.js';
import { Mixer } from '../audio/synth.js';
import { preferences, VOLUME_STEPS } from './preferences.js';

let audio: { context: AudioContext; mixer: Mixer } | undefined;
/** They come with the race's code, which keeps them out of the menu's download. */
let effects: typeof import('../audio/effects.js') | undefined;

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

export function playSound(name: SoundName): void {
  const mixer = liveMixer();
  if (!mixer) return;
  if (effects) return effects.playEffect(mixer.effects, name);
  // If the sounds cannot be fetched, the game stays silent and reports nothing.
  import('../audio/effects.js')
    .then((loaded) => (effects = loaded).playEffect(mixer.effects, name))
    .catch(() => {});
}
