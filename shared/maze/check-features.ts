import { countKeys } from '../race/keys.js';
import { doorKeysOf, type Feature, isFixture, portalPairs } from './features.js';
import { isOpen, neighbour, pointOf, type Tile, waysOut } from './grid.js';
import { type Layout, MazeError } from './maze.js';

/** With these, the link to the largest maze still fits in one message. */
export const MAX_FEATURE_TILES = 1000;
export const MAX_PORTAL_PAIRS = 4;
/** Each key with a door doubles the work of planning. */
export const MAX_DOOR_KEYS = 3;

function refuse({ maze }: Layout, tile: Tile, { kind }: Feature, fault: string): never {
  throw new MazeError(`The ${kind} at ${pointOf(maze, tile).join()} ${fault}.`);
}

/** Whether each feature has a tile to itself, and refers to what is there. Even a draft must pass this. */
export function checkPlacement(layout: Layout): void {
  const { maze, start, exits, keys, lairs, features } = layout;
  if (features.size > MAX_FEATURE_TILES)
    throw new MazeError(`A maze has at most ${MAX_FEATURE_TILES} tiles with features.`);
  const marks = new Set([start, ...exits, ...keys, ...lairs]);
  for (const [tile, feature] of features) {
    if (!isOpen(maze, tile)) refuse(layout, tile, feature, 'is on a wall');
    if (marks.has(tile)) refuse(layout, tile, feature, 'is on the start, a key, an exit or a lair');
    if (feature.kind === 'door' && !keys.includes(feature.key)) refuse(layout, tile, feature, 'has no key');
    if (feature.kind !== 'portal') continue;
    const other = features.get(feature.to);
    if (other?.kind !== 'portal' || other.to !== tile) refuse(layout, tile, feature, 'has no other end');
  }
}

/** What a race asks of features, short of the proof that it can be finished. */
export function checkFeatures(layout: Layout): void {
  const { maze, keys, exits, features } = layout;
  checkPlacement(layout);
  if (portalPairs(features).length > MAX_PORTAL_PAIRS)
    throw new MazeError(`A race has at most ${MAX_PORTAL_PAIRS} pairs of portals.`);
  if (countKeys(doorKeysOf(layout)) > MAX_DOOR_KEYS)
    throw new MazeError(`At most ${MAX_DOOR_KEYS} keys can open doors.`);
  for (const [tile, feature] of features) {
    if (feature.kind !== 'portal') continue;
    if (feature.to === tile) refuse(layout, tile, feature, 'needs its other end');
    const beside = waysOut(maze, tile).map((way) => neighbour(maze, tile, way));
    if (beside.length === 0) refuse(layout, tile, feature, 'is walled in, and would trap whoever came out');
    // A racer can turn back in mid-step. Beside a portal, that must never do what whole steps could not.
    if (beside.some((next) => isFixture(features.get(next)) || keys.includes(next) || exits.includes(next)))
      refuse(
        layout,
        tile,
        feature,
        'needs a tile of floor between it and any key, exit, gate, door or other portal',
      );
  }
}
