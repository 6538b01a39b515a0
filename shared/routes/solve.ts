import { bfsPath } from '../maze/bfs.js';
import { checkPlacement } from '../maze/check-features.js';
import { dfsPath } from '../maze/dfs.js';
import { doorKeysOf, type Features, fixturesIn, isFixture, keyOf, landingOf } from '../maze/features.js';
import { MAX_RACE_SIDE, type Tile } from '../maze/grid.js';
import { MAX_KEYS } from '../maze/keys.js';
import { type Layout, MazeError } from '../maze/maze.js';
import { SPEEDS } from '../maze/speeds.js';
import { bestRoute } from './plan.js';

export type Algorithm = 'bfs' | 'dfs';

export interface Solution {
  /** From the start to an exit, with both ends of each portal that it takes. */
  readonly path: readonly Tile[];
  /** A portal's two ends are one step. */
  readonly steps: number;
  readonly algorithm: Algorithm;
}

export const hasFixtures = (features: Features): boolean => [...features.values()].some(isFixture);

/** A racer's best route, when every step costs the same and a key is wanted only for its door. */
function routeThrough(layout: Omit<Layout, 'keys'>): Solution | null {
  const { maze, exits } = layout;
  if (Math.max(maze.rows, maze.cols) > MAX_RACE_SIDE)
    throw new MazeError('too-large-for-fixtures', { most: MAX_RACE_SIDE });
  const features = fixturesIn(layout.features);
  const keys = [...new Set([...features.values()].flatMap((each) => keyOf(each) ?? []))];
  if (keys.length > MAX_KEYS) throw new MazeError('many-door-keys', { most: MAX_KEYS });
  const course = { ...layout, features, keys };
  checkPlacement(course);
  const path = bestRoute({ ...course, doorKeys: doorKeysOf(course), rules: SPEEDS }, 0);
  if (!exits.some((exit) => exit === path.at(-1))) return null;
  const jumps = path.filter((tile) => landingOf(course, tile) !== tile).length / 2;
  return { path, steps: path.length - 1 - jumps, algorithm: 'bfs' };
}

/** Null if there is no way. DFS knows only walls, so a maze with gates, doors or portals always gets a shortest way. */
export function solveLayout(layout: Omit<Layout, 'keys'>, algorithm: Algorithm): Solution | null {
  if (layout.exits.length === 0) throw new MazeError('no-exit');
  if (hasFixtures(layout.features)) return routeThrough(layout);
  const path = (algorithm === 'bfs' ? bfsPath : dfsPath)(layout.maze, layout.start, layout.exits);
  return path && { path, steps: path.length - 1, algorithm };
}
