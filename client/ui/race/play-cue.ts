import type { Cue } from '../../picture/cues.js';
import { isFollowed, isOnFollowedSide, type Picture } from '../../picture/picture.js';
import { preferences } from '../../state/preferences.js';
import { playSound } from '../../state/sound.js';

/** Plays what happens to a followed racer, what they do to others, and what their team is meant to hear. */
export function playCue({ kind, racer, by }: Cue, picture: Picture): void {
  // Chromium logs an error for a page that has not been touched yet.
  if (
    kind.buzz &&
    racer === picture.self &&
    preferences.vibrates.peek() &&
    navigator.userActivation?.hasBeenActive
  )
    navigator.vibrate?.(kind.buzz);
  const isHeard = kind.isHeardByTeam ? isOnFollowedSide(picture, racer) : isFollowed(picture, racer);
  const sound = isHeard ? kind.sound : isFollowed(picture, by) && kind.causerHears;
  if (sound) playSound(sound);
}
