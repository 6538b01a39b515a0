import { COLOURS, SHAPES } from '../../../shared/protocol/people.js';
import type { Look } from '../../../shared/race/entrants.js';
import type { MessageKey } from '../../languages/translate.js';

interface Kit {
  readonly name: MessageKey;
  readonly look: Look;
}

function kit(name: Kit['name'], shape: (typeof SHAPES)[number], colour: (typeof COLOURS)[number]): Kit {
  return { name, look: { shape: SHAPES.indexOf(shape), colour: COLOURS.indexOf(colour) } };
}

/** By team. Each has a shape as well as a colour, and is named after it. */
export const KITS: readonly Kit[] = [
  kit('side.circles', 'circle', 'cyan'),
  kit('side.triangles', 'triangle', 'orange'),
  kit('side.squares', 'square', 'violet'),
  kit('side.stars', 'star', 'lime'),
];

export function kitOf(side: number): Kit {
  const found = KITS[side];
  if (!found) throw new RangeError(`There is no kit for team ${side}.`);
  return found;
}
