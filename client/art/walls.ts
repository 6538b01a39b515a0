import { type Grid, isOpen, tileAt, WALL } from '../../shared/maze/grid.js';

export interface Area {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
}

export function wholeOf({ rows, cols }: Grid): Area {
  return { top: 0, left: 0, rows, cols };
}

/** Only a wall that touches the floor is drawn. The rest are the outside of a maze that is not square. */
function isShownWall(grid: Grid, row: number, col: number): boolean {
  if (grid.tiles[tileAt(grid, row, col)] !== WALL) return false;
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++)
      if (isOpen(grid, tileAt(grid, row + down, col + across))) return true;
  }
  return false;
}

/** SVG path data for strokes through the centres of wall tiles, one unit a tile. A lone wall becomes a dot. */
export function wallPath(grid: Grid, { top, left, rows, cols }: Area): string {
  const isWall = (row: number, col: number): boolean =>
    row >= top && col >= left && row < top + rows && col < left + cols && isShownWall(grid, row, col);
  // One stroke for each straight run, since round ends are the costly part to draw.
  const runFrom = (row: number, col: number, down: number, across: number): number => {
    let length = 0;
    if (isWall(row - down, col - across)) return 0;
    while (isWall(row + down * (length + 1), col + across * (length + 1))) length++;
    return length;
  };
  let path = '';
  for (let row = top; row < top + rows; row++) {
    for (let col = left; col < left + cols; col++) {
      if (!isWall(row, col)) continue;
      const [right, down] = [runFrom(row, col, 0, 1), runFrom(row, col, 1, 0)];
      if (right) path += `M${col} ${row}h${right}`;
      if (down) path += `M${col} ${row}v${down}`;
      if (!right && !down && !isWall(row, col - 1) && !isWall(row - 1, col)) path += `M${col} ${row}h.01`;
    }
  }
  return path;
}
