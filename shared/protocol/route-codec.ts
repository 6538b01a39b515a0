import { pairsOf } from '../base/lists.js';
import { type Course, landingOf } from '../maze/features.js';
import { DIRECTIONS, directionTo, neighbour, type Tile } from '../maze/grid.js';

const THROUGH_PORTAL = DIRECTIONS.length;

/** A route from the start as one digit a step, and one for each jump between a portal's ends. */
export function packRoute({ maze }: Course, route: readonly Tile[]): string {
  return pairsOf(route)
    .map(([from, to]) => directionTo(maze, from, to) ?? THROUGH_PORTAL)
    .join('');
}

export function unpackRoute(course: Course, start: Tile, steps: string): Tile[] {
  const route = [start];
  let tile = start;
  for (const digit of steps) {
    const way = DIRECTIONS[Number(digit)];
    tile = way === undefined ? landingOf(course, tile) : neighbour(course.maze, tile, way);
    route.push(tile);
  }
  return route;
}
