import { type SoundName, synthesise } from '../art/sound.js';
import { preferences } from './preferences.js';

export function playSound(name: SoundName): void {
  if (!preferences.muted.peek()) synthesise(name);
}
