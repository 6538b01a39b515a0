import { range } from '../base/lists.js';
import { type Tile, WALL } from './grid.js';
import type { Layout } from './maze.js';
import { listFeatures } from './read/feature-list.js';

/** The walls and marks as character art, with a path on them if one is given. Open tiles are dots, which survive trimming. */
export function drawArt({ maze, start, exits, keys, lairs }: Layout, path: readonly Tile[] = []): string {
  const symbols = Array.from(maze.tiles, (value): string => (value === WALL ? '#' : '.'));
  const layers = { o: path, L: lairs, K: keys, E: exits, S: [start] };
  for (const [symbol, tiles] of Object.entries(layers)) for (const tile of tiles) symbols[tile] = symbol;
  return range(maze.rows)
    .map((row) => symbols.slice(row * maze.cols, (row + 1) * maze.cols).join(''))
    .join('\n');
}

/** The art with its features listed beneath, which `readMaze` reads back as the same maze. */
export function exportMaze(layout: Layout): string {
  return [drawArt(layout), ...listFeatures(layout), ''].join('\n');
}
