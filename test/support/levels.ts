import { buildingLevel } from '../../server/engine/levels/build.js';
import { allAtOnce } from '../../shared/base/steps.js';
import { readMaze } from '../../shared/maze/read/index.js';
import { encodeLayout } from '../../shared/protocol/maze-link.js';
import { checkLevel } from '../../shared/race/level.js';

export const CLASSIC = [
  [0, 0, 1, 0, 0],
  [0, 0, 1, 0, 1],
  [1, 0, 0, 0, 0],
  [0, 0, 1, 1, 0],
  [0, 1, 0, 0, 0],
];

export const buildLevel = (seed, recipe) => allAtOnce(buildingLevel(seed, recipe));

export const layoutOf = (...rows) => readMaze(rows.join('\n'));
export const levelOf = (...rows) => checkLevel(layoutOf(...rows));
export const linkOf = (...rows) => encodeLayout(layoutOf(...rows));

/** Twelve steps, so one press to the right finishes on tick 120. */
export const CORRIDOR = linkOf('S...........E');
