import { encodeLayout } from '../../shared/protocol/maze-link.js';
import type { WorldSamples } from '../../shared/protocol/messages.js';
import { WORLD_NAMES } from '../../shared/worlds.js';
import { buildLevel } from './build.js';

/** A small maze from each world, for the lobby. They are built as any other, so they follow today's generators. */
export function buildSamples(): WorldSamples {
  const sampleOf = (world: keyof WorldSamples): string =>
    encodeLayout(buildLevel('lobby', { world, size: 'small', keys: 1, lairs: 0 }));
  return Object.fromEntries(WORLD_NAMES.map((world) => [world, sampleOf(world)]));
}
