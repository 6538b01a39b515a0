import { MazeError } from '../../../shared/maze/maze.js';
import { penFor } from '../../state/maze-files.js';
import type { Source } from './source.js';

const PIXELS_A_TILE = 12;

/**
 * The picture that a maze was read from, as an address, or undefined if there is none.
 * Each column and row is stretched to the sheet's square tiles, so that a thin wall lies under the tile that it became.
 */
export function underlayOf({ content, grid: { rows, cols, lattice }, outcome }: Source): string | undefined {
  if (typeof content === 'string' || !lattice || outcome instanceof MazeError) return undefined;
  const { width, height } = content;
  const { across, down } = lattice;
  const whole = penFor(width, height);
  whole.putImageData(content, 0, 0);
  const [wide, square] = [
    penFor(cols * PIXELS_A_TILE, height),
    penFor(cols * PIXELS_A_TILE, rows * PIXELS_A_TILE),
  ];
  wide.imageSmoothingEnabled = square.imageSmoothingEnabled = false;
  for (const [col, [from, to]] of across.entries())
    wide.drawImage(whole.canvas, from, 0, to - from, height, col * PIXELS_A_TILE, 0, PIXELS_A_TILE, height);
  const length = wide.canvas.width;
  for (const [row, [from, to]] of down.entries())
    square.drawImage(wide.canvas, 0, from, length, to - from, 0, row * PIXELS_A_TILE, length, PIXELS_A_TILE);
  return square.canvas.toDataURL();
}
