import type { VNode } from 'preact';
import type { FeatureKind } from '../../../shared/maze/features.js';
import { RIGHT } from '../../../shared/maze/grid.js';
import {
  boostLayers,
  doorLayers,
  gateLayers,
  mudLayers,
  portalLayers,
  portalLetterLayers,
} from '../../art/features.js';
import type { Layer } from '../../art/layers.js';
import { Layers } from './layers.js';

const TWO_TILES = [-0.5, 0.5].map((x) => ({ x, y: 0, joinsRight: x < 0, joinsDown: false }));

const ICONS: Record<FeatureKind, readonly Layer[]> = {
  mud: mudLayers(TWO_TILES),
  boost: boostLayers(TWO_TILES),
  gate: gateLayers(0, 0, RIGHT),
  door: doorLayers(0, false),
  portal: [...portalLayers(0), ...portalLetterLayers(0)],
};

/** A feature as the board draws it. */
export function FeatureIcon({ kind }: { kind: FeatureKind }): VNode {
  return (
    <svg class="maze-figure feature-icon" viewBox="-1.25 -1 2.5 2" aria-hidden="true">
      <Layers layers={ICONS[kind]} />
    </svg>
  );
}
