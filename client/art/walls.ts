import { type Grid, tileAt, WALL } from '../../shared/maze/grid.js';

export interface Area {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
}

/** SVG path data for strokes through the centres of wall tiles, one unit a tile. A lone wall becomes a dot. */
export function wallPath(grid: Grid, { top, left, rows, cols }: Area = { ...grid, top: 0, left: 0 }): string {
  const isWall = (row: number, col: number): boolean => grid.tiles[tileAt(grid, row, col)] === WALL;
  let path = '';
  for (let row = top; row < top + rows; row++) {
    for (let col = left; col < left + cols; col++) {
      if (!isWall(row, col)) continue;
      const [right, down] = [isWall(row, col + 1), isWall(row + 1, col)];
      if (right) path += `M${col} ${row}h1`;
      if (down) path += `M${col} ${row}v1`;
      if (!right && !down) path += `M${col} ${row}h.01`;
    }
  }
  return path;
}
