import { keyOf } from '../../../shared/maze/features.js';
import { isOpen, OPEN, type Tile, WALL } from '../../../shared/maze/grid.js';
import { checkMaze, type Layout, MARK_LISTS } from '../../../shared/maze/maze.js';
import type { Reading } from '../../../shared/maze/read/index.js';

/** Tells the player's drawing apart from the file that it was drawn over. */
export interface Overlay {
  readonly reading: Reading;
  /** The tiles that were drawn on under earlier legends. One of them may look just as this reading has it. */
  readonly drawn: ReadonlySet<Tile>;
}

/** The tiles of `layout` that are the player's work. */
export function drawnTiles({ reading, drawn }: Overlay, layout: Layout): Set<Tile> {
  const differs = (tile: Tile): boolean =>
    layout.maze.tiles[tile] !== reading.maze.tiles[tile] ||
    MARK_LISTS.some((marks) => layout[marks].includes(tile) !== reading[marks].includes(tile));
  const moved = layout.start === reading.start ? [] : [layout.start];
  // A legend does not affect features, so they all stay, with the keys that they need.
  const featured = [...layout.features].flatMap(([tile, feature]) => [tile, keyOf(feature) ?? tile]);
  return new Set([...drawn, ...[...layout.maze.tiles.keys()].filter(differs), ...moved, ...featured]);
}

/** A new reading of the same size, with the `drawn` tiles as `layout` has them. */
export function laidOver({ reading, drawn }: Overlay, layout: Layout, isStartChosen: boolean): Layout {
  const keepsStart = drawn.has(reading.start) || (drawn.has(layout.start) && !isStartChosen);
  const { start } = keepsStart ? layout : reading;
  const from = (tile: Tile): Layout => (drawn.has(tile) || (keepsStart && tile === start) ? layout : reading);
  const tiles = reading.maze.tiles.map((_, tile) => (isOpen(from(tile).maze, tile) ? OPEN : WALL));
  // The order of keys and lairs decides their colours and chasers, so those that stay keep it.
  const merged = (marks: (typeof MARK_LISTS)[number]): Tile[] =>
    [...new Set([...layout[marks], ...reading[marks]])].filter((tile) => from(tile)[marks].includes(tile));
  return {
    maze: checkMaze({ ...reading.maze, tiles }),
    start,
    exits: merged('exits'),
    keys: merged('keys'),
    lairs: merged('lairs'),
    features: layout.features,
  };
}
