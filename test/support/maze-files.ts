import { range } from '../../shared/base/lists.js';
import { generatedLayout } from '../../shared/maze/generate.js';
import { MazeError } from '../../shared/maze/maze.js';

/** The result, or the code of the fault. */
export function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof MazeError) return error.fault.code;
    throw error;
  }
}

export const rowsOf = ({ rows, cols, tiles }) =>
  range(rows).map((row) => Array.from(tiles.subarray(row * cols, (row + 1) * cols)));

/** Rows of 0 and 1 for a generated maze, with a gap at the top left and the bottom right unless it is `closed`. */
export function mazeRows(style, side, seed, closed = false) {
  const rows = rowsOf(generatedLayout(style, side, String(seed)).maze);
  if (!closed) rows[0][1] = rows[side - 1][side - 2] = 0;
  return rows;
}

/** An SVG of the rows, in which walls are `wall` pixels thick and corridors `floor` pixels wide. */
export function mazeSvg(
  rows,
  { wall, floor = wall, margin = 0, ink = '#000', paper = '#fff', page = paper, extra = '' },
) {
  const place = (at) => margin + Math.ceil(at / 2) * wall + Math.floor(at / 2) * floor;
  const [right, bottom] = [place(rows[0].length), place(rows.length)];
  const box = (x, y, toX, toY) => `M${x} ${y}H${toX}V${toY}H${x}z`;
  const walls = rows.flatMap((values, row) =>
    values.flatMap((value, col) =>
      value ? box(place(col), place(row), place(col + 1), place(row + 1)) : [],
    ),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${right + margin}" height="${bottom + margin}">
    <rect width="100%" height="100%" fill="${page}"/><path d="${box(margin, margin, right, bottom)}" fill="${paper}"/>
    <path d="${walls.join('')}" fill="${ink}"/>${extra}</svg>`;
}
