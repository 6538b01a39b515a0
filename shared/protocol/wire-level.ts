import type { Feature } from '../maze/features.js';
import type { Tile } from '../maze/grid.js';
import type { Level } from '../race/state.js';
import type { PlacedFeature } from './feature-codec.js';

/** A level as JSON, with one digit a tile. */
export interface WireLevel extends Omit<Level, 'maze' | 'features'> {
  readonly cols: number;
  readonly tiles: string;
  readonly features: readonly PlacedFeature[];
}

export function levelToWire({ maze, features, ...rest }: Level): WireLevel {
  return { cols: maze.cols, tiles: maze.tiles.join(''), features: [...features], ...rest };
}

/** Its tiles and features are its own, so a fogged client can add to them. */
export function levelFromWire({
  cols,
  tiles,
  features,
  ...rest
}: WireLevel): Level & { features: Map<Tile, Feature> } {
  const maze = { rows: tiles.length / cols, cols, tiles: Uint8Array.from(tiles, Number) };
  return { ...rest, maze, features: new Map(features) };
}
