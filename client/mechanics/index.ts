import { oncePerRules } from '../../shared/mechanics/mechanic.js';
import type { Level, Racer } from '../../shared/race/state.js';
import { WORLD_LOOKS, type WorldLook } from '../art/worlds.js';
import type { RacerEvent } from './cue-kind.js';
import { HUNT_LOOK } from './hunt.js';
import type { Additions, MechanicLook, Overrides } from './look.js';
import { POWERS_LOOK } from './powers/powers.js';
import { PURSUIT_LOOK } from './pursuit.js';
import { STAND_IN_LOOK } from './stand-in.js';
import { TEAMS_LOOK } from './teams/teams.js';

export const MECHANIC_LOOKS: readonly MechanicLook[] = [
  POWERS_LOOK,
  HUNT_LOOK,
  STAND_IN_LOOK,
  TEAMS_LOOK,
  PURSUIT_LOOK,
];

/** The looks of the mechanics that are on in a race. */
export const looksOf = oncePerRules((level): Overrides & { readonly all: readonly Additions[] } => {
  const all = MECHANIC_LOOKS.filter(({ isIn }) => isIn(level));
  return Object.assign({ all }, ...all);
});

export function worldLookOf(level: Level): WorldLook {
  return looksOf(level).worldLook ?? WORLD_LOOKS[level.world];
}

/** A mechanic that is off never changes a racer's state, so all may be asked. */
export function mechanicEvents(was: Readonly<Racer>, now: Readonly<Racer>): RacerEvent[] {
  if (was.states === now.states) return [];
  return MECHANIC_LOOKS.flatMap(({ events }) => events?.(was, now) ?? []).filter((each) => each !== false);
}
