import { allAtOnce, type Steps } from '../base/steps.js';
import { checkFeatures } from '../maze/check-features.js';
import { type Fault, faultAt } from '../maze/fault.js';
import { doorKeysOf } from '../maze/features.js';
import { isOpen, MAX_RACE_SIDE, type Tile } from '../maze/grid.js';
import { MAX_KEYS } from '../maze/keys.js';
import { type Layout, MazeError } from '../maze/maze.js';
import { worldToSuit } from '../maze/worlds.js';
import { mapRoutes, parFor, type RouteMap, routesOf } from '../routes/plan.js';
import { type Proof, proving, tileOfState } from '../routes/proof.js';
import { MAX_CHASERS, RULES, type Rules, RULES_VERSION } from './rules.js';
import type { Level } from './state.js';

export const MAX_EXITS = 64;

function checkMarks({ maze, start, keys, exits, lairs }: Layout): void {
  if (Math.max(maze.rows, maze.cols) > MAX_RACE_SIDE) {
    throw new MazeError('too-large-to-race', { most: MAX_RACE_SIDE });
  }
  if (exits.length === 0) throw new MazeError('no-exit');
  if (exits.length > MAX_EXITS) throw new MazeError('many-exits', { most: MAX_EXITS });
  if (keys.length > MAX_KEYS) throw new MazeError('many-keys', { most: MAX_KEYS });
  if (lairs.length > MAX_CHASERS) throw new MazeError('many-lairs', { most: MAX_CHASERS });
  const marks = [start, ...keys, ...exits, ...lairs];
  if (!marks.every((tile) => isOpen(maze, tile)) || new Set(marks).size < marks.length) {
    throw new MazeError('marks-clash');
  }
}

/** A layout with its par and rules. Throws a `MazeError` if its marks or features are not fit to race. */
export function unprovenLevel(layout: Layout, rules: Rules = RULES): Level {
  checkMarks(layout);
  checkFeatures(layout);
  const { maze, start, keys, exits, lairs, features } = layout;
  const level = {
    maze,
    start,
    keys,
    exits,
    lairs,
    features,
    world: worldToSuit(features),
    doorKeys: doorKeysOf(layout),
    parTicks: 0,
    rulesVersion: RULES_VERSION,
    rules,
  };
  level.parTicks = parFor(level, keys.length);
  return level;
}

export function proofOf(level: Level): Proof {
  return allAtOnce(proving(routesOf(level), level.start));
}

type Marks = Pick<Level, 'maze' | 'start' | 'keys' | 'exits'>;

/** Why the proof fails, or null if it holds. */
export function faultIn({ maze, keys, exits }: Marks, { reached, finishing, trapped }: Proof): Fault | null {
  if (trapped.length === 0) return null;
  if (finishing.length > 0) return faultAt('trap', maze, tileOfState(trapped[0]!));
  const isReached = new Uint8Array(maze.tiles.length);
  for (const state of reached) isReached[tileOfState(state)] = 1;
  const isCutOff = (tile: Tile): boolean => !isReached[tile];
  const lostKey = keys.find(isCutOff);
  if (lostKey !== undefined) return faultAt('key-cut-off', maze, lostKey);
  if (exits.every(isCutOff)) return { code: 'exit-cut-off' };
  return faultAt('no-order', maze, exits[0]!);
}

/** Throws a `MazeError` unless BFS shows that the race can be finished from wherever a racer can get to. */
export function* checkingProof(marks: Marks, routes: RouteMap): Steps<void> {
  const fault = faultIn(marks, yield* proving(routes, marks.start));
  if (fault) throw new MazeError(fault.code, fault.values);
}

export function checkLevel(layout: Layout, rules: Rules = RULES): Level {
  const level = unprovenLevel(layout, rules);
  allAtOnce(checkingProof(level, routesOf(level)));
  return level;
}

/** Throws what `checkLevel` would, without making the level. */
export function* checkingLayout(layout: Layout): Steps<void> {
  checkMarks(layout);
  checkFeatures(layout);
  yield* checkingProof(layout, mapRoutes({ ...layout, doorKeys: doorKeysOf(layout), rules: RULES }));
}
