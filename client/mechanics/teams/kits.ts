import { sideOf } from '../../../shared/mechanics/sides.js';
import { teamNumbers } from '../../../shared/mechanics/teams/teams.js';
import { COLOURS, SHAPES } from '../../../shared/protocol/people.js';
import type { Entrant, Look } from '../../../shared/race/entrants.js';
import type { Level, RaceState } from '../../../shared/race/state.js';

export interface Kit {
  readonly name: 'circles' | 'triangles' | 'squares' | 'stars';
  readonly look: Look;
}

function kit(name: Kit['name'], shape: (typeof SHAPES)[number], colour: (typeof COLOURS)[number]): Kit {
  return { name, look: { shape: SHAPES.indexOf(shape), colour: COLOURS.indexOf(colour) } };
}

/** By team. Each has a shape as well as a colour, and is named after it. */
export const KITS: readonly Kit[] = [
  kit('circles', 'circle', 'cyan'),
  kit('triangles', 'triangle', 'orange'),
  kit('squares', 'square', 'violet'),
  kit('stars', 'star', 'lime'),
];

/** Where teams race each other, everyone wears their team's kit. */
export function inKit(entrants: readonly Entrant[], level: Level, { racers }: RaceState): readonly Entrant[] {
  if (!teamNumbers.isIn(level) || racers.every((racer) => sideOf(racer!) === 0)) return entrants;
  return entrants.map((entrant, racer) => ({ ...entrant, look: KITS[sideOf(racers[racer]!)]!.look }));
}
