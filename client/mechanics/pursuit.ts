import { pursuitNumbers } from '../../shared/mechanics/pursuit.js';
import { INK } from '../art/palette.js';
import { CUP_PATH } from '../art/shapes.js';
import type { WorldLook } from '../art/worlds.js';
import { FINAL_TUNE } from '../audio/tunes.js';
import { shifted } from '../game/drawing.js';
import { fill, square, stroke } from '../game/sprites.js';
import { tileSpot } from '../picture/picture.js';
import type { MechanicLook } from './look.js';

/** Walls like a chequered flag, under golden rays. */
const ARENA: WorldLook = {
  floor: '#15101c',
  litFloor: '#352b44',
  minimapWall: '#8d8794',
  litWall: '#d5cfdc',
  walls: [
    { width: 0.5, ink: '#3d2c0c', cap: 'square', drop: 0.15 },
    { width: 0.46, ink: '#7a5c20', cap: 'square' },
    { width: 0.28, ink: '#b3ab9c', cap: 'square' },
    { width: 0.28, ink: '#221b29', cap: 'butt', dash: [0, 0.125, 0.25, 0.25, 0.25, 0.125] },
  ],
  backdrop:
    'repeating-conic-gradient(#ffd84a12 0 6deg, transparent 0 15deg), radial-gradient(#4d3208, #150c04 85%)',
};

const CUP = square('cup', 2.2, (pen) => {
  stroke(pen, CUP_PATH, INK.night, 0.45);
  fill(pen, CUP_PATH, INK.key);
  stroke(pen, CUP_PATH, INK.key, 0.16);
});

export const PURSUIT_LOOK: MechanicLook = {
  isIn: (level) => pursuitNumbers.isIn(level),
  worldLook: ARENA,
  tune: FINAL_TUNE,
  sprites: () => [CUP],

  /** On the exit's corner, where it hides no way in. */
  drawUnderActors({ painter, picture, pulse }) {
    const { maze, exits } = picture.scenery.level;
    for (const exit of exits)
      painter.draw(CUP, shifted(tileSpot(maze, exit), 0.85, -0.85), {
        scale: 0.6,
        rotation: 0.12 * Math.sin(pulse * 3),
      });
  },
};
