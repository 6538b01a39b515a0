export { playEffect } from '../../client/audio/effects.js';
export { Band } from '../../client/audio/music.js';
export { Mixer } from '../../client/audio/synth.js';
export { TUNES } from '../../client/audio/tunes.js';
