import type { Feature } from '../../../shared/maze/features.js';
import { OPEN, straightDistance, type Tile } from '../../../shared/maze/grid.js';
import type { Layout, Maze } from '../../../shared/maze/maze.js';
import { clamp } from '../../../shared/base/numbers.js';
import type { Random } from '../../../shared/base/random.js';
import type { Breach } from './breaches.js';
import type { Survey } from './survey.js';

/** A level while its features are placed. */
export interface Site {
  readonly layout: Layout;
  readonly survey: Survey;
  /** In a random order. */
  readonly breaches: readonly Breach[];
  readonly random: Random;
  readonly features: Map<Tile, Feature>;
}

/** What a feature should save the best route, as shares of its steps. */
export type Worth = readonly [least: number, most: number];

/** A feature pays if it shortens the best route, and tempts if it only just fails to. They look alike, so a racer must judge. */
export const PAYS: Worth = [0.05, 0.18];
export const TEMPTS: Worth = [-0.06, 0];

/** Worth counts a route as within these lengths. Otherwise a very short one would fit no shortcut, and a long one would get huge ones. */
const RECKONED_STEPS = { least: 70, most: 150 };

export function isWorth({ survey }: Site, saving: number, [least, most]: Worth): boolean {
  const steps = clamp(survey.steps, RECKONED_STEPS.least, RECKONED_STEPS.most);
  return saving >= least * steps && saving <= most * steps;
}

/** Whether a tile is far enough from the marks and the other features to be read on a phone. */
export function hasRoom({ layout, features }: Site, tile: Tile, tilesApart: number): boolean {
  const { maze, start, exits, keys, lairs } = layout;
  const isClear = (other: Tile): boolean => straightDistance(maze, tile, other) >= tilesApart;
  return !lairs.includes(tile) && [start, ...exits, ...keys, ...features.keys()].every(isClear);
}

/** The maze with its walls opened for the gates and doors. */
export function openedMaze({ layout: { maze }, features }: Site): Maze {
  const tiles = maze.tiles.slice();
  for (const tile of features.keys()) tiles[tile] = OPEN;
  return { ...maze, tiles };
}
