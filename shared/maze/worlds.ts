import { minBy } from '../base/lists.js';
import { seedRandom, shuffled } from '../base/random.js';
import { type FeatureKind, type Features, featuresOfKind } from './features.js';

export const WORLD_NAMES = ['neon', 'marsh', 'speedway', 'castle', 'cosmos'] as const;
export type WorldName = (typeof WORLD_NAMES)[number];

/** The features that each world's mazes have, with its signature first. */
export const WORLD_FEATURES = {
  neon: [],
  marsh: ['mud', 'gate'],
  speedway: ['boost', 'gate'],
  castle: ['door', 'gate'],
  cosmos: ['portal'],
} as const satisfies Record<WorldName, readonly FeatureKind[]>;

export type WorldFeature<World extends WorldName = WorldName> = (typeof WORLD_FEATURES)[World][number];

/** The world whose look suits a maze from the editor: the one with the most of its signature feature there. */
export function worldToSuit(features: Features): WorldName {
  return minBy(WORLD_NAMES, (world) => {
    const [signature] = WORLD_FEATURES[world];
    return signature ? -featuresOfKind(features, signature).size : 0;
  });
}

/** A mixed room begins on the plain world, then visits the others in an order of its own. So a cup sees all five. */
export function worldInTurn(roomCode: string, racesRun: number): WorldName {
  const [plain, ...others] = WORLD_NAMES;
  const lap = Math.floor(racesRun / WORLD_NAMES.length);
  return shuffled(seedRandom(`${roomCode} ${lap}`), others)[(racesRun % WORLD_NAMES.length) - 1] ?? plain;
}
