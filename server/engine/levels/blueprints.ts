import type { CarverName } from '../../../shared/maze/carvers.js';
import type { OutlineName } from '../../../shared/maze/outlines.js';
import type { WorldName } from '../../../shared/maze/worlds.js';

/** How a world with features is built. The counts are for a medium maze. */
export interface Blueprint {
  readonly carver: CarverName;
  /** Portals need dead ends to stand in, and floors need loops to lie on. */
  readonly deadEndsOpenedPercent: number;
  readonly outlines: readonly OutlineName[];
  readonly courts: number;
  /** How many of each of its features it gets, in the order of `WORLD_FEATURES`. */
  readonly counts: readonly number[];
}

export const BLUEPRINTS: Record<Exclude<WorldName, 'neon'>, Blueprint> = {
  marsh: {
    carver: 'creeks',
    deadEndsOpenedPercent: 45,
    outlines: ['pond', 'clover'],
    courts: 2,
    counts: [7, 2],
  },
  speedway: {
    carver: 'straights',
    deadEndsOpenedPercent: 70,
    outlines: ['track', 'chicane'],
    courts: 0,
    counts: [4, 3],
  },
  castle: {
    carver: 'chambers',
    deadEndsOpenedPercent: 15,
    outlines: ['towers', 'cross'],
    courts: 2,
    counts: [4, 1],
  },
  cosmos: {
    carver: 'orbits',
    deadEndsOpenedPercent: 35,
    outlines: ['disc', 'ring', 'diamond'],
    courts: 1,
    counts: [4],
  },
};
