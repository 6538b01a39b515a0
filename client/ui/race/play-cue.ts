import type { Cue } from '../../picture/cues.js';
import { areTeammates, type Picture } from '../../picture/picture.js';
import { preferences } from '../../state/preferences.js';
import { playSound } from '../../state/sound.js';

/** Plays what happens to the followed racer, what they do to others, and what their team is meant to hear. */
export function playCue({ kind, racer, by }: Cue, { focus, self, state }: Picture): void {
  // Chromium logs an error for a page that has not been touched yet.
  if (kind.buzz && racer === self && preferences.vibrates.peek() && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(kind.buzz);
  const isHeard = kind.isHeardByTeam ? areTeammates(state, racer, focus) : racer === focus;
  const sound = isHeard ? kind.sound : by === focus && kind.causerHears;
  if (sound) playSound(sound);
}
