import type { Level } from '../race/state.js';

/** A level as JSON, with one digit a tile. */
export interface WireLevel extends Omit<Level, 'maze'> {
  readonly cols: number;
  readonly tiles: string;
}

export function levelToWire({ maze, ...rest }: Level): WireLevel {
  return { cols: maze.cols, tiles: maze.tiles.join(''), ...rest };
}

export function levelFromWire({ cols, tiles, ...rest }: WireLevel): Level {
  return { ...rest, maze: { rows: tiles.length / cols, cols, tiles: Uint8Array.from(tiles, Number) } };
}
