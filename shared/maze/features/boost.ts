import { floorRules } from './feature-rules.js';

/** A fast floor, which players know as a lane. */
export type Boost = { readonly kind: 'boost' };

export const BOOST = floorRules<Boost>({ kind: 'boost' }, { code: 1, speed: 'boostUnitsPerTick' });
