import type { Fault } from '../fault.js';
import { NO_FEATURES } from '../features.js';
import { colOf, OPEN, pointOf, rowOf, type Tile, WALL } from '../grid.js';
import { checkMaze, checkSize, type Layout, type Maze, MazeError } from '../maze.js';
import { Cell, type CellRow, commonest, nameCell, nameRow } from './cells.js';

export interface Reading extends Layout {
  /** Whether walls were given as 0 and 1, which can be meant either way round. */
  readonly numeric: boolean;
  /** A sentence for each end that the text did not mark. */
  readonly assumed: { readonly start?: Fault; readonly exit?: Fault };
}

function checkWidths(rows: readonly CellRow[]): number {
  const cols = commonest(rows.map(({ cells }) => cells.length));
  checkSize(rows.length, cols);
  rows.forEach(({ cells, line }, row) => {
    if (cells.length === cols) return;
    throw new MazeError(cells.length < cols ? 'row-short' : 'row-long', {
      row: nameRow(row, line),
      count: cells.length,
      cols,
    });
  });
  return cols;
}

/** The first and last open tile on the border, or of the whole grid if the border has fewer than two. */
function usualEnds(maze: Maze): [first: Tile, last: Tile] {
  const opensBorder = (value: number, tile: Tile): boolean =>
    value === OPEN &&
    (rowOf(maze, tile) % (maze.rows - 1 || 1) === 0 || colOf(maze, tile) % (maze.cols - 1 || 1) === 0);
  const [first, last] = [maze.tiles.findIndex(opensBorder), maze.tiles.findLastIndex(opensBorder)];
  return first === last ? [maze.tiles.indexOf(OPEN), maze.tiles.lastIndexOf(OPEN)] : [first, last];
}

/** Turns rows of cells, from whichever form, into a checked maze and its marks. */
export function assemble(rows: readonly CellRow[], oneIsOpen: boolean): Reading {
  const cols = checkWidths(rows);
  const tiles = new Uint8Array(rows.length * cols);
  const wallNumber = oneIsOpen ? Cell.zero : Cell.one;
  const [starts, exits, keys, lairs]: [Tile[], Tile[], Tile[], Tile[]] = [[], [], [], []];
  const marks = { [Cell.start]: starts, [Cell.exit]: exits, [Cell.key]: keys, [Cell.lair]: lairs };
  const marksFor: Partial<Record<number, Tile[]>> = marks;
  let numeric = false;
  rows.forEach(({ cells }, row) => {
    cells.forEach((cell, col) => {
      if (cell === Cell.wall || cell === wallNumber) tiles[row * cols + col] = WALL;
      numeric ||= cell === Cell.zero || cell === Cell.one;
      marksFor[cell]?.push(row * cols + col);
    });
  });

  const maze = checkMaze({ rows: rows.length, cols, tiles });
  if (starts.length > 1) {
    const [first, second] = starts.slice(0, 2).map((tile) => {
      const [row, col] = pointOf(maze, tile);
      return nameCell(nameRow(row, rows[row]!.line), col);
    });
    throw new MazeError('two-starts', { first: first!, second: second! });
  }
  if (!tiles.includes(OPEN)) throw new MazeError('no-open-tile');

  const [first, last] = usualEnds(maze);
  const start = starts[0] ?? (exits.includes(first) ? last : first);
  const exit = start === last ? first : last;
  const say = (end: 'start' | 'exit', tile: Tile): Fault => ({
    code: `${end}-assumed`,
    values: { at: pointOf(maze, tile).join() },
  });
  const assumed = {
    ...(starts.length === 0 && { start: say('start', start) }),
    ...(exits.length === 0 && { exit: say('exit', exit) }),
  };
  const ends = { start, exits: exits.length > 0 ? exits : [exit] };
  return { maze, ...ends, keys, lairs, features: NO_FEATURES, numeric, assumed };
}
