import type { Feature } from '../../shared/maze/features.js';
import { straightDistance, type Tile } from '../../shared/maze/grid.js';
import type { Layout } from '../../shared/maze/maze.js';
import type { Random } from '../../shared/random.js';
import type { Survey } from './survey.js';

/** A level while its features are placed. */
export interface Site {
  readonly layout: Layout;
  readonly survey: Survey;
  readonly random: Random;
  readonly features: Map<Tile, Feature>;
}

/** What a feature should save the best route, as shares of its steps. */
export type Worth = readonly [least: number, most: number];

/** One that pays, and one that only just fails to. A racer cannot tell them apart at a glance, so each is a decision. */
export const PAYS: Worth = [0.06, 0.3];
export const TEMPTS: Worth = [-0.06, 0];

export function isWorth({ survey }: Site, saving: number, [least, most]: Worth): boolean {
  return saving >= least * survey.steps && saving <= most * survey.steps;
}

/** Whether a tile is far enough from the marks and the other features to be read on a phone. */
export function hasRoom({ layout, features }: Site, tile: Tile, tilesApart: number): boolean {
  const { maze, start, exits, keys, lairs } = layout;
  const isClear = (other: Tile): boolean => straightDistance(maze, tile, other) >= tilesApart;
  return !lairs.includes(tile) && [start, ...exits, ...keys, ...features.keys()].every(isClear);
}
