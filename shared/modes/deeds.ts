import { countKeys } from '../maze/keys.js';
import { huntState, isHunter } from '../mechanics/hunt/hunt.js';
import { sideOf, sideState } from '../mechanics/sides.js';
import { teamState } from '../mechanics/teams/teams.js';
import type { Deeds } from '../race/standings.js';
import { type Racer, racerAt, type WholeState } from '../race/state.js';

export function deedsOf(state: WholeState, index: number, hasWon: boolean): Deeds {
  const racer = racerAt(state, index);
  const timesIn = (listOf: (other: Readonly<Racer>) => readonly number[]): number =>
    state.racers.flatMap(listOf).filter((by) => by === index).length;
  return {
    side: sideOf(racer),
    hasWon,
    isHunter: isHunter(racer),
    keys: countKeys(sideState.of(racer).ownKeys),
    rescues: timesIn((other) => teamState.of(other).rescuers),
    captures: timesIn((other) => huntState.of(other).captors),
  };
}
