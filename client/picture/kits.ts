import type { Entrant } from '../../shared/protocol/messages.js';
import { COLOURS, type Look, SHAPES } from '../../shared/protocol/people.js';
import type { Level, RaceState } from '../../shared/race/state.js';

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
export function inKit(
  entrants: readonly Entrant[],
  { rules }: Level,
  { racers }: RaceState,
): readonly Entrant[] {
  if (!rules.teams || racers.every((racer) => racer!.part!.side === 0)) return entrants;
  return entrants.map((entrant, racer) => ({ ...entrant, look: KITS[racers[racer]!.part!.side]!.look }));
}
