import { MAX_SIDE, MazeError } from '../maze.js';

export const MAX_TEXT_LENGTH = 64_000_000;
/** Room for a double-spaced maze of the largest size, and for the widest way of writing a cell. */
export const MAX_LINES = MAX_SIDE * 3;
export const MAX_LINE_LENGTH = MAX_SIDE * 32;
/** The largest maze at one pixel a tile. It is also the largest canvas that an iPhone allows. */
export const MAX_PIXELS = MAX_SIDE * MAX_SIDE;

export const tooLarge = (): MazeError =>
  new MazeError('too-much-text', { most: MAX_SIDE, millions: MAX_TEXT_LENGTH / 1e6 });
