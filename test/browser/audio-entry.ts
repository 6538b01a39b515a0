export { playEffect } from '../../client/audio/effects.js';
export { Band } from '../../client/audio/music.js';
export { Mixer } from '../../client/audio/synth.js';
export { FINAL_TUNE, TUNES } from '../../client/audio/tunes.js';
