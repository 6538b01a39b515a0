import { floorRules } from './feature-rules.js';

/** A slow floor. */
export type Mud = { readonly kind: 'mud' };

export const MUD = floorRules<Mud>({ kind: 'mud' }, { code: 0, speed: 'mudUnitsPerTick' });
