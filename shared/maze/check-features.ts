import { countKeys } from './keys.js';
import type { FaultCode } from './fault.js';
import { doorKeysOf, type Feature, isFixture, portalPairs } from './features.js';
import { isOpen, neighbour, pointOf, type Tile, waysOut } from './grid.js';
import { type Layout, MazeError } from './maze.js';

/** With these, the link to the largest maze still fits in one message. */
export const MAX_FEATURE_TILES = 1000;
export const MAX_PORTAL_PAIRS = 4;
/** Each key with a door doubles the work of planning. */
export const MAX_DOOR_KEYS = 3;

function refuse({ maze }: Layout, tile: Tile, { kind }: Feature, code: FaultCode): never {
  throw new MazeError(code, { what: { code: kind }, at: pointOf(maze, tile).join() });
}

/** Whether each feature has a tile to itself, and refers to what is there. Even a draft must pass this. */
export function checkPlacement(layout: Layout): void {
  const { maze, start, exits, keys, lairs, features } = layout;
  if (features.size > MAX_FEATURE_TILES) throw new MazeError('many-features', { most: MAX_FEATURE_TILES });
  const marks = new Set([start, ...exits, ...keys, ...lairs]);
  for (const [tile, feature] of features) {
    if (!isOpen(maze, tile)) refuse(layout, tile, feature, 'feature-on-wall');
    if (marks.has(tile)) refuse(layout, tile, feature, 'feature-on-mark');
    if (feature.kind === 'door' && !keys.includes(feature.key))
      refuse(layout, tile, feature, 'door-without-key');
    if (feature.kind !== 'portal') continue;
    const other = features.get(feature.to);
    if (other?.kind !== 'portal' || other.to !== tile) refuse(layout, tile, feature, 'portal-unmatched');
  }
}

/** What a race asks of features, short of the proof that it can be finished. */
export function checkFeatures(layout: Layout): void {
  const { maze, keys, exits, features } = layout;
  checkPlacement(layout);
  if (portalPairs(features).length > MAX_PORTAL_PAIRS)
    throw new MazeError('many-portals', { most: MAX_PORTAL_PAIRS });
  if (countKeys(doorKeysOf(layout)) > MAX_DOOR_KEYS)
    throw new MazeError('many-door-keys', { most: MAX_DOOR_KEYS });
  for (const [tile, feature] of features) {
    if (feature.kind !== 'portal') continue;
    if (feature.to === tile) refuse(layout, tile, feature, 'portal-unfinished');
    const beside = waysOut(maze, tile).map((way) => neighbour(maze, tile, way));
    if (beside.length === 0) refuse(layout, tile, feature, 'portal-walled-in');
    // A racer can turn back in mid-step. Beside a portal, that must never do what whole steps could not.
    if (beside.some((next) => isFixture(features.get(next)) || keys.includes(next) || exits.includes(next)))
      refuse(layout, tile, feature, 'portal-crowded');
  }
}
