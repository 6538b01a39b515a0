import { type Fault, faultAt } from '../../fault.js';
import { NO_FEATURES } from '../../features.js';
import { colOf, OPEN, type Point, rowOf, type Tile, WALL } from '../../grid.js';
import { checkMaze, type Layout, type Maze, MazeError, openTileAt, within } from '../../maze.js';
import type { Meanings } from '../legend.js';
import { type Meaning, nameTile, type SymbolGrid } from '../symbols.js';
import type { StatedEnd } from './statements.js';

export interface Assembly extends Layout {
  /** A sentence for each end that nothing marked or stated. */
  readonly assumed: { readonly start?: Fault; readonly exit?: Fault };
  /** A sentence for each stated end that a mark overruled. */
  readonly overruled: readonly Fault[];
}

/** Ends that are not marked in the grid. The user's choice overrules a mark, and a mark overrules what the file states. */
export interface Ends {
  readonly from?: Point;
  readonly to?: Point;
  readonly start?: StatedEnd;
  readonly exit?: StatedEnd;
  readonly exits?: readonly StatedEnd[];
}

/** The first and last open tile that is not a `known` end: on the border if it has enough of them, or else in the whole grid. */
function usualEnds(maze: Maze, known: readonly Tile[]): [first: Tile, last: Tile] {
  const taken = new Set(known);
  const isFree = (value: number, tile: Tile): boolean => value === OPEN && !taken.has(tile);
  const isGap = (value: number, tile: Tile): boolean =>
    (rowOf(maze, tile) % (maze.rows - 1 || 1) === 0 || colOf(maze, tile) % (maze.cols - 1 || 1) === 0) &&
    isFree(value, tile);
  const [first, last] = [maze.tiles.findIndex(isGap), maze.tiles.findLastIndex(isGap)];
  const hasEnough = taken.size > 0 ? first >= 0 : first !== last;
  if (hasEnough) return [first, last];
  const inner = maze.tiles.findIndex(isFree);
  return inner < 0 ? usualEnds(maze, []) : [inner, maze.tiles.findLastIndex(isFree)];
}

/** Turns a grid of symbols and their meanings into a checked maze and its marks. */
export function assemble(grid: SymbolGrid, meanings: Meanings, ends: Ends): Assembly {
  const { rows, cols, symbols, cells } = grid;
  const values = symbols.map((symbol) => (meanings.get(symbol) === 'wall' ? WALL : OPEN));
  const maze = checkMaze({ rows, cols, tiles: cells.map((cell) => values[cell]!) });
  if (!values.includes(OPEN)) throw new MazeError('no-open-tile');

  const marked = (meaning: Meaning): Tile[] => {
    const isWanted = symbols.map((symbol) => meanings.get(symbol) === meaning);
    const tiles: Tile[] = [];
    if (isWanted.includes(true)) cells.forEach((cell, tile) => isWanted[cell] && tiles.push(tile));
    return tiles;
  };
  const overruled: Fault[] = [];
  const tilesOf = (end: 'start' | 'exit', chosen: Point | undefined): Tile[] => {
    const [marks, stated] = [marked(end), ends[end]];
    if (chosen) return [openTileAt(maze, chosen, end === 'exit' ? 'goal' : end)];
    const [first, second] = marks;
    if (end === 'start' && first !== undefined && second !== undefined)
      throw new MazeError('two-starts', { first: nameTile(grid, first), second: nameTile(grid, second) });
    if (!stated) return marks;
    const { point, line } = stated;
    const tileOf = (each: StatedEnd): Tile =>
      within('on-line', { line: each.line }, () => openTileAt(maze, each.point, end));
    if (marks.length === 0) return [...new Set(((end === 'exit' && ends.exits) || [stated]).map(tileOf))];
    if (!marks.includes(point[0] * cols + point[1]))
      overruled.push({ code: 'end-overruled', values: { line, at: point.join() } });
    return marks;
  };
  const [starts, exits] = [tilesOf('start', ends.from), tilesOf('exit', ends.to)];

  const start = starts[0] ?? usualEnds(maze, exits)[exits.includes(usualEnds(maze, [])[0]) ? 1 : 0];
  const exit = exits[0] ?? usualEnds(maze, starts)[start === usualEnds(maze, [])[1] ? 0 : 1];
  const assumed = {
    ...(starts.length === 0 && { start: faultAt('start-assumed', maze, start) }),
    ...(exits.length === 0 && { exit: faultAt('exit-assumed', maze, exit) }),
  };
  if (exits.length === 0) exits.push(exit);
  const [keys, lairs] = [marked('key'), marked('lair')];
  return { maze, start, exits, keys, lairs, features: NO_FEATURES, assumed, overruled };
}
