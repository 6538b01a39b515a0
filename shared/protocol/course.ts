import type { Course } from '../race/state.js';

/** A course as JSON, with one digit a tile. */
export interface WireCourse extends Omit<Course, 'maze'> {
  readonly cols: number;
  readonly tiles: string;
}

export function courseToWire({ maze, start, keys, exits, lairs, parTicks, rules }: Course): WireCourse {
  return { cols: maze.cols, tiles: maze.tiles.join(''), start, keys, exits, lairs, parTicks, rules };
}

export function courseFromWire({ cols, tiles, ...rest }: WireCourse): Course {
  return { ...rest, maze: { rows: tiles.length / cols, cols, tiles: Uint8Array.from(tiles, Number) } };
}
