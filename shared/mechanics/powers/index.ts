import { barrier } from './barrier.js';
import { drill } from './drill.js';
import { guide } from './guide.js';
import { lure } from './lure.js';
import { POWER_NAMES, type PowerName } from './names.js';
import type { Power } from './power.js';
import { strike } from './strike.js';

export const POWERS: Record<PowerName, Power> = { guide, drill, barrier, strike, lure };

/** The powers that act on other racers. */
export const ATTACKS = POWER_NAMES.filter((name) => POWERS[name].aim);
