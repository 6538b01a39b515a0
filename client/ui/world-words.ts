import type { FeatureKind } from '../../shared/maze/features.js';
import type { WorldName } from '../../shared/worlds.js';

export const WORLD_BLURBS: Record<WorldName, string> = {
  neon: 'Just corridors, and no tricks',
  marsh: 'The short way is deep in mud',
  speedway: 'The long way may be the quick one',
  castle: 'Keys open doors to shortcuts',
  cosmos: 'Portals jump across the maze',
};

/** Short enough for one line beside a phone's buttons. */
export const FEATURE_HINTS: Record<FeatureKind, string> = {
  mud: 'Mud is slow',
  boost: 'Lanes are fast',
  gate: 'One way only',
  door: 'Key 1 opens door 1',
  portal: 'Portal A leads to A',
};
