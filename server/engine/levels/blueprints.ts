import type { CarverName } from '../../../shared/maze/carvers.js';
import type { OutlineName } from '../../../shared/maze/outlines.js';
import type { WorldFeature, WorldName } from '../../../shared/maze/worlds.js';

/** How a world with features is built. The counts are for a medium maze. */
export interface Blueprint<Kind extends WorldFeature> {
  readonly carver: CarverName;
  /** Portals need dead ends to stand in, and floors need loops to lie on. */
  readonly deadEndsOpenedPercent: number;
  readonly outlines: readonly OutlineName[];
  readonly courts: number;
  readonly counts: Record<Kind, number>;
}

export type FeatureWorld = Exclude<WorldName, 'neon'>;

export const BLUEPRINTS: { [World in FeatureWorld]: Blueprint<WorldFeature<World>> } = {
  marsh: {
    carver: 'creeks',
    deadEndsOpenedPercent: 45,
    outlines: ['pond', 'clover'],
    courts: 2,
    counts: { mud: 7, gate: 2 },
  },
  speedway: {
    carver: 'straights',
    deadEndsOpenedPercent: 70,
    outlines: ['track', 'chicane'],
    courts: 0,
    counts: { boost: 4, gate: 3 },
  },
  castle: {
    carver: 'chambers',
    deadEndsOpenedPercent: 15,
    outlines: ['towers', 'cross'],
    courts: 2,
    counts: { door: 4, gate: 1 },
  },
  cosmos: {
    carver: 'orbits',
    deadEndsOpenedPercent: 35,
    outlines: ['disc', 'ring', 'diamond'],
    courts: 1,
    counts: { portal: 4 },
  },
};
