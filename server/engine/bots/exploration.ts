import { minBy } from '../../../shared/base/lists.js';
import { stepFrom } from '../../../shared/maze/features.js';
import {
  type Direction,
  DIRECTIONS,
  NO_TILE,
  straightDistance,
  type Tile,
} from '../../../shared/maze/grid.js';
import FlatQueue from 'flatqueue';
import type { Level } from '../../../shared/race/state.js';

/** A depth-first search carried out on foot. */
export interface Exploration {
  readonly collected: number;
  readonly goals: readonly Tile[];
  readonly stack: Tile[];
  readonly visited: Set<Tile>;
}

/** Whether there may be a way on over unvisited tiles. It looks nearest the goal first, and so is soon through the fog. */
function leadsToGoal({ collected, goals, visited }: Exploration, level: Level, first: Tile): boolean {
  const found = new Set<Tile>();
  const queue = new FlatQueue();
  const find = (tile: Tile): void => {
    if (tile === NO_TILE || visited.has(tile) || found.has(tile)) return;
    found.add(tile);
    queue.push(tile, straightDistance(level.maze, tile, goals[0]!));
  };
  find(first);
  for (let tile = queue.pop(); tile !== undefined; tile = queue.pop()) {
    if (goals.includes(tile)) return true;
    for (const way of DIRECTIONS) find(stepFrom(level, tile, way, collected));
  }
  return false;
}

/**
 * The next step of the search: the unvisited branch that points most nearly at the goal, skipping those that are
 * visibly dead ends, or else one step back. There is none if a gate or a portal is in the way of that.
 */
export function exploreOn(exploration: Exploration, level: Level, from: Tile): Direction | undefined {
  const { stack, visited, goals, collected } = exploration;
  const depth = stack.indexOf(from);
  if (depth < 0) stack.push(from);
  else stack.length = depth + 1;
  visited.add(from);
  const landing = (way: Direction): Tile => stepFrom(level, from, way, collected);
  const branches = DIRECTIONS.filter((way) => leadsToGoal(exploration, level, landing(way)));
  return (
    minBy(branches, (way) => straightDistance(level.maze, landing(way), goals[0]!)) ??
    DIRECTIONS.find((way) => landing(way) === stack.at(-2))
  );
}
