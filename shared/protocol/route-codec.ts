import { type Course, landingOf } from '../maze/features.js';
import { DIRECTIONS, directionTo, neighbour, type Tile } from '../maze/grid.js';

const THROUGH_PORTAL = DIRECTIONS.length;

/** A route from the start as one digit a step, and one for each jump between a portal's ends. */
export function packRoute({ maze }: Course, route: readonly Tile[]): string {
  return route
    .slice(1)
    .map((tile, index) => directionTo(maze, route[index]!, tile) ?? THROUGH_PORTAL)
    .join('');
}

export function unpackRoute(course: Course, start: Tile, steps: string): Tile[] {
  const route = [start];
  for (const digit of steps) {
    const way = DIRECTIONS[Number(digit)];
    route.push(
      way === undefined ? landingOf(course, route.at(-1)!) : neighbour(course.maze, route.at(-1)!, way),
    );
  }
  return route;
}
