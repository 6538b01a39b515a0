import { type Grid, DIRECTIONS, directionTo, neighbour, type Tile } from '../maze/grid.js';

/** A route from the start as one digit a step. */
export function packRoute(grid: Grid, route: readonly Tile[]): string {
  return route
    .slice(1)
    .map((tile, index) => directionTo(grid, route[index]!, tile))
    .join('');
}

export function unpackRoute(grid: Grid, start: Tile, steps: string): Tile[] {
  const route = [start];
  for (const digit of steps) route.push(neighbour(grid, route.at(-1)!, DIRECTIONS[Number(digit)]!));
  return route;
}
