import type { Fault } from './fault.js';
import { type Feature, type FeatureKind, FEATURES, featuresOfKind, isFixture, kindsIn } from './features.js';
import type { Surroundings } from './features/feature-rules.js';
import { isOpen, pointText } from './grid.js';
import { type Layout, marksOf, MazeError } from './maze.js';

/** With these, the link to the largest maze still fits in one message. */
export const MAX_FEATURE_TILES = 1000;

function surroundingsOf({ maze, keys, exits, features }: Layout, kind: FeatureKind): Surroundings<Feature> {
  const placed = featuresOfKind(features, kind);
  return { maze, keys, exits, placed, hasFixture: (tile) => isFixture(features.get(tile)) };
}

function refuseIf(fault: Fault | null | undefined): void {
  if (fault) throw new MazeError(fault.code, fault.values);
}

/** Whether each feature has a tile to itself, and refers to what is there. Even a draft must pass this. */
export function checkPlacement(layout: Layout): void {
  const { maze, features } = layout;
  if (features.size > MAX_FEATURE_TILES) throw new MazeError('many-features', { most: MAX_FEATURE_TILES });
  const marks = new Set(marksOf(layout));
  for (const kind of kindsIn(features)) {
    const around = surroundingsOf(layout, kind);
    for (const [tile, feature] of around.placed) {
      const clash = isOpen(maze, tile) ? marks.has(tile) && 'feature-on-mark' : 'feature-on-wall';
      if (clash) throw new MazeError(clash, { what: { code: kind }, at: pointText(maze, tile) });
      refuseIf(FEATURES[kind].draftFault?.(feature, tile, around));
    }
  }
}

/** What a race asks of features, short of the proof that it can be finished. */
export function checkFeatures(layout: Layout): void {
  checkPlacement(layout);
  for (const kind of kindsIn(layout.features))
    refuseIf(FEATURES[kind].raceFault?.(surroundingsOf(layout, kind)));
}
