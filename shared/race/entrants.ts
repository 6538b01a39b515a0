import type { Helped } from './helps.js';
import type { Skill } from './skills.js';

/** Indexes into `SHAPES` and `COLOURS`. */
export interface Look {
  readonly shape: number;
  readonly colour: number;
}

export function isSameLook(one: Look, other: Look): boolean {
  return one.shape === other.shape && one.colour === other.colour;
}

export interface Person {
  /** Public. It proves nothing. */
  readonly id: string;
  readonly name: string;
  readonly look: Look;
  /** Somebody's own solver is at the controls. */
  readonly isProgram?: boolean;
}

/** Someone on the starting line. Their place in the list is their number in the race. */
export interface Entrant extends Person, Helped {
  /** Null for a member, whether a person or a program. */
  readonly skill: Skill | null;
}

/** A member's number in a race, or null if they did not start in it. */
export function racerNumber(entrants: readonly Entrant[], memberId: string | null): number | null {
  const index = entrants.findIndex(({ id }) => id === memberId);
  return index < 0 ? null : index;
}

export function entrantAt({ entrants }: { readonly entrants: readonly Entrant[] }, racer: number): Entrant {
  const entrant = entrants[racer];
  if (!entrant) throw new RangeError(`Nobody started as racer ${racer}.`);
  return entrant;
}
