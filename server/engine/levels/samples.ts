import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import type { WorldSamples } from '../../../shared/protocol/messages.js';
import type { Steps } from '../../../shared/base/steps.js';
import { WORLD_NAMES, type WorldName } from '../../../shared/maze/worlds.js';
import { buildingLevel } from './build.js';

/** A small maze from each world, for the lobby. They are built as any other, so they follow today's generators. */
export function* buildingSamples(): Steps<WorldSamples> {
  const samples: Partial<Record<WorldName, string>> = {};
  for (const world of WORLD_NAMES)
    samples[world] = encodeLayout(yield* buildingLevel('lobby', { world, size: 'small', keys: 1, lairs: 0 }));
  return samples;
}
