import { MAX_FEATURE_TILES } from '../../../shared/maze/check-features.js';
import { type Feature, type Features, portalPairs } from '../../../shared/maze/features.js';
import { canGo, DIRECTIONS, opposite, straightDistance, type Tile } from '../../../shared/maze/grid.js';
import type { Layout } from '../../../shared/maze/maze.js';

/** A door goes with its key, and a portal that loses its other end waits for a new one. */
export function featuresWithout(features: Features, tiles: readonly Tile[]): Features {
  const left = new Map<Tile, Feature>();
  for (const [tile, feature] of features) {
    if (tiles.includes(tile) || (feature.kind === 'door' && tiles.includes(feature.key))) continue;
    left.set(
      tile,
      feature.kind === 'portal' && tiles.includes(feature.to) ? { kind: 'portal', to: tile } : feature,
    );
  }
  return left;
}

export function withFloor(layout: Layout, kind: 'mud' | 'boost', tiles: readonly Tile[]): Layout {
  const features = new Map(featuresWithout(layout.features, tiles));
  for (const tile of tiles) if (features.size < MAX_FEATURE_TILES) features.set(tile, { kind });
  return { ...layout, features };
}

/** What a tile can hold of one kind, in the order in which taps go through them. */
function choicesFor(
  { maze, keys, features }: Layout,
  kind: 'gate' | 'door' | 'portal',
  tile: Tile,
): Feature[] {
  if (kind === 'portal') return [{ kind, to: portalPairs(features).find(([a, b]) => a === b)?.[0] ?? tile }];
  if (kind === 'door') {
    const distance = (key: Tile): number => straightDistance(maze, tile, key);
    return keys.toSorted((a, b) => distance(a) - distance(b)).map((key) => ({ kind, key }));
  }
  const through = DIRECTIONS.filter((way) => canGo(maze, tile, way) && canGo(maze, tile, opposite(way)));
  return (through.length > 0 ? through : DIRECTIONS).map((way) => ({ kind, way }));
}

/** Each tap on the same tile turns a gate or gives a door the next key, and the last takes it away. */
export function withFixture(
  cleared: Layout,
  kind: 'gate' | 'door' | 'portal',
  tile: Tile,
  old: Feature | undefined,
): Layout {
  const choices = choicesFor(cleared, kind, tile);
  const isOld = (choice: Feature): boolean =>
    old?.kind === 'portal' || JSON.stringify(choice) === JSON.stringify(old);
  const feature = choices[old?.kind === kind ? choices.findIndex(isOld) + 1 : 0];
  if (!feature || cleared.features.size >= MAX_FEATURE_TILES) return cleared;
  const features = new Map(cleared.features).set(tile, feature);
  if (feature.kind === 'portal') features.set(feature.to, { kind: 'portal', to: tile });
  return { ...cleared, features };
}
