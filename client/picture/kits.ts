import type { Entrant } from '../../shared/protocol/messages.js';
import { COLOURS, SHAPES } from '../../shared/protocol/people.js';
import type { Level, RaceState } from '../../shared/race/state.js';

function kit(name: string, shape: (typeof SHAPES)[number], colour: (typeof COLOURS)[number]): Entrant {
  return {
    id: name,
    name,
    look: { shape: SHAPES.indexOf(shape), colour: COLOURS.indexOf(colour) },
    skill: null,
  };
}

/** By team. Each has a shape as well as a colour, and is named after it. */
export const KITS: readonly Entrant[] = [
  kit('Circles', 'circle', 'cyan'),
  kit('Triangles', 'triangle', 'orange'),
  kit('Squares', 'square', 'violet'),
  kit('Stars', 'star', 'lime'),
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
