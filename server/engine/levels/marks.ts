import { minBy, range } from '../../../shared/base/lists.js';
import { flood } from '../../../shared/maze/bfs.js';
import { NO_FEATURES } from '../../../shared/maze/features.js';
import { openTiles, type Tile, waysOut } from '../../../shared/maze/grid.js';
import type { Layout, Maze } from '../../../shared/maze/maze.js';
import { pick, type Random } from '../../../shared/base/random.js';

/** Spreads the start, the exit, the keys and the lairs over a maze. */
export function placeMarks(maze: Maze, counts: { keys: number; lairs: number }, random: Random): Layout {
  let free = openTiles(maze).filter((tile) => tile % 2 === 0);
  const take = (tile: Tile): Tile => {
    free = free.filter((other) => other !== tile);
    return tile;
  };
  // The best of a few random tiles: far from those taken, but not so predictably as the very farthest.
  const takeFarFrom = (taken: readonly Tile[], draws: number): Tile => {
    const { distance } = flood(maze, taken);
    const draw = (): Tile => pick(random, free);
    return take(minBy([draw(), ...range(draws - 1).map(draw)], (tile) => -distance[tile]!));
  };
  const forks = free.filter((tile) => waysOut(maze, tile).length > 2);
  const start = take(pick(random, forks));
  const exit = takeFarFrom([start], 24);
  const keys: Tile[] = [];
  while (keys.length < counts.keys) keys.push(takeFarFrom([start, exit, ...keys], 8));

  const { distance } = flood(maze, [start]);
  const farthest = distance.reduce((a, b) => Math.max(a, b));
  free = free.filter((tile) => distance[tile]! * 5 >= farthest * 2);
  const lairs: Tile[] = [];
  while (lairs.length < counts.lairs) lairs.push(takeFarFrom([start, exit, ...keys, ...lairs], 8));
  return { maze, start, exits: [exit], keys, lairs, features: NO_FEATURES };
}
