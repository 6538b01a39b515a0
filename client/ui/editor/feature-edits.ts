import { MAX_FEATURE_TILES } from '../../../shared/maze/check-features.js';
import type { Feature, Features } from '../../../shared/maze/features.js';
import type { Tile } from '../../../shared/maze/grid.js';
import { FEATURE_LOOKS } from '../../features/index.js';

/** Clears these tiles. A feature that refers to one of them may change, or go too. */
export function featuresWithout(features: Features, tiles: readonly Tile[]): Features {
  const left = new Map<Tile, Feature>();
  for (const [tile, feature] of features) {
    const { tool } = FEATURE_LOOKS[feature.kind];
    const kept = 'tap' in tool && tool.without ? tool.without(feature, tile, tiles) : feature;
    if (kept && !tiles.includes(tile)) left.set(tile, kept);
  }
  return left;
}

/** Adds them in turn, up to the first for which the maze has no room. */
export function featuresWith(features: Features, added: readonly [Tile, Feature][]): Features {
  const all = new Map(features);
  for (const [tile, feature] of added) {
    if (all.size >= MAX_FEATURE_TILES && !all.has(tile)) break;
    all.set(tile, feature);
  }
  return all;
}
