import type { VNode } from 'preact';
import type { FeatureKind } from '../../../shared/maze/features.js';
import { FEATURE_LOOKS } from '../../features/index.js';
import { Layers } from './layers.js';

/** A feature as the board draws it. */
export function FeatureIcon({ kind }: { kind: FeatureKind }): VNode {
  return (
    <svg class="maze-figure feature-icon" viewBox="-1.25 -1 2.5 2" aria-hidden="true">
      <Layers layers={FEATURE_LOOKS[kind].icon} />
    </svg>
  );
}
