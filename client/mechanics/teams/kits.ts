import { racersOn, sideOf } from '../../../shared/mechanics/sides.js';
import { teamNumbers } from '../../../shared/mechanics/teams/teams.js';
import { COLOURS, SHAPES } from '../../../shared/protocol/people.js';
import type { Entrant, Look } from '../../../shared/race/entrants.js';
import { type Level, racerAt, type RaceState } from '../../../shared/race/state.js';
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

/** Where teams race each other, everyone wears their team's kit. */
export function inKit(entrants: readonly Entrant[], level: Level, state: RaceState): readonly Entrant[] {
  if (!teamNumbers.isIn(level) || racersOn(state, 0).length === entrants.length) return entrants;
  return entrants.map((entrant, index) => ({ ...entrant, look: kitOf(sideOf(racerAt(state, index))).look }));
}
