import { pursuitNumbers } from '../../shared/mechanics/pursuit.js';
import { FINAL_TUNE } from '../audio/tunes.js';
import type { MechanicLook } from './look.js';

export const PURSUIT_LOOK: MechanicLook = {
  isIn: (level) => pursuitNumbers.isIn(level),
  tune: FINAL_TUNE,
};
