import { FAULTS } from './english-faults.js';
import { type Fault, type FaultCode, worded } from './fault.js';
import type { FeatureKind, Features } from './features.js';
import { type Grid, NO_TILE, OPEN, type Point, type Tile, tileAt, WALL } from './grid.js';

export const MAX_SIDE = 4096;

export function inEnglish(fault: Fault): string {
  return worded(fault, (code, values) =>
    FAULTS[code].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name])),
  );
}

/** Bad input. The message names the cause in English, and `fault` names it for any language. */
export class MazeError extends Error {
  override name = 'MazeError';
  readonly fault: Fault;

  constructor(code: FaultCode, values?: Fault['values']) {
    super(inEnglish({ code, values }));
    this.fault = { code, values };
  }
}

export function resultOrError<T>(work: () => T): T | MazeError {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

type PlaceCode = 'on-line' | 'in-file' | 'in-link';

/** A `MazeError` that also says where it was found. Any other error stays as it is. */
export function placed(error: unknown, code: PlaceCode, place: Fault['values']): unknown {
  return error instanceof MazeError ? new MazeError(code, { ...place, fault: error.fault }) : error;
}

export function within<T>(code: PlaceCode, place: Fault['values'], read: () => T): T {
  const result = resultOrError(read);
  if (result instanceof MazeError) throw placed(result, code, place);
  return result;
}

declare const checked: unique symbol;

/** A grid that has been checked: within the size limit, and every tile 0 (open) or 1 (wall). */
export interface Maze extends Grid {
  readonly [checked]: true;
}

export function checkSize(rows: number, cols: number): void {
  if (rows < 1 || cols < 1) throw new MazeError('no-tiles');
  if (rows > MAX_SIDE || cols > MAX_SIDE) throw new MazeError('too-large', { most: MAX_SIDE });
}

export function checkMaze({ rows, cols, tiles }: Grid): Maze {
  checkSize(rows, cols);
  if (tiles.length !== rows * cols) {
    throw new MazeError('tile-count', { rows, cols, needed: rows * cols, count: tiles.length });
  }
  const odd = tiles.findIndex((value) => value !== OPEN && value !== WALL);
  if (odd >= 0) throw new MazeError('odd-tile', { at: `${Math.floor(odd / cols)},${odd % cols}` });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the one place that confers the brand
  return { rows, cols, tiles } as Maze;
}

export function mazeFromRows(table: readonly (readonly number[])[]): Maze {
  const cols = table[0]?.length ?? 0;
  checkSize(table.length, cols);
  const tiles = new Uint8Array(table.length * cols);
  for (const [row, values] of table.entries()) {
    if (values.length !== cols) throw new MazeError('ragged', { row, count: values.length, cols });
    // A byte would wrap 256 round to 0, so anything odd becomes a value that the check refuses.
    const bytes = Array.from(values, (value) => (value === OPEN || value === WALL ? value : 255));
    tiles.set(bytes, row * cols);
  }
  return checkMaze({ rows: table.length, cols, tiles });
}

/** The tile at a point that must be open. `role` names the point in the error. */
export function openTileAt(
  maze: Maze,
  [row, col]: Point,
  role: 'start' | 'goal' | 'exit' | FeatureKind,
): Tile {
  const tile = Number.isInteger(row) && Number.isInteger(col) ? tileAt(maze, row, col) : NO_TILE;
  const place = { what: { code: role }, at: `${row},${col}` };
  if (tile === NO_TILE)
    throw new MazeError('outside', { ...place, last: `${maze.rows - 1},${maze.cols - 1}` });
  if (maze.tiles[tile] === WALL) throw new MazeError('on-wall', place);
  return tile;
}

/** A maze with its marks: what a file or the editor describes, before BFS has passed it for racing. */
export interface Layout {
  readonly maze: Maze;
  readonly start: Tile;
  readonly exits: readonly Tile[];
  readonly keys: readonly Tile[];
  readonly lairs: readonly Tile[];
  readonly features: Features;
}

/** A lair's place in its list decides its chaser, and a key's its colour. */
export const MARK_LISTS = ['exits', 'keys', 'lairs'] as const;

export function marksOf(layout: Layout): Tile[] {
  return [layout.start, ...MARK_LISTS.flatMap((list) => layout[list])];
}
